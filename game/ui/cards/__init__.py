"""Cards on the screen: their images, and how they fly, are dragged and bounce away."""
