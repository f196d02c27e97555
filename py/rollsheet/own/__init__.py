"""Games and house formulas that a GM writes, from a stored definition to a `System`."""
