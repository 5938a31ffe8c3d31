"""What every table shares. A folder for each game holds its own scene, layout and pages."""
