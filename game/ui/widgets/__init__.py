"""Controls and the paper that they stand on. They know no scene."""
