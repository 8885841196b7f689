"""Papers as people list them in a README."""
