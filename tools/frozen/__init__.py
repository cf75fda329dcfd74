"""What build.spec uses to make the executables."""
