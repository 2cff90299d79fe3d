# A rule of thumb, in percent: base + per_hour × (hours − after_hours), kept within least to most.
night_flight:
  base: 30
  per_hour: 8
  after_hours: 1
  least: 30
  most: 75
  night_from: 1
  night_until: 5
