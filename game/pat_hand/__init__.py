"""Pat Hand: rules, solver, layout and scene."""
