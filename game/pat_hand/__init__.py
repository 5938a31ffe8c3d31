"""Pat Hand: rules, solver, coach and ideas. No pygame."""
