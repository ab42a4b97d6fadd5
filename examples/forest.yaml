name: forest
hands: [bear, hunter, old ninja]
rules:
  - bear mauls old ninja
  - old ninja disarms hunter
  - hunter shoots bear
