"""The clinical table and the rules that lead from lesions to its descriptors. No torch."""
