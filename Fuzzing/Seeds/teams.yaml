%YAML 1.1
---
usual: &usual {site: Oslo, title: ~}
people:
  - &ana
    <<: [*usual]
    id: 007
    name: "Ana Li"
    reports:
      - {name: Bo Ek, manager: *ana, notes: [a, [b, c]]}
    about: |
      Two
      lines
---
- Cy Oz
