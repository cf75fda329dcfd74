"""The rules of the game. Pure: no pygame, input, output or clock."""
