"""What a deal allowed and where the strokes went. Pure."""
