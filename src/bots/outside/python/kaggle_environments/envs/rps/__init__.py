"""Rock-paper-scissors. Signs are 0 rock, 1 paper, 2 scissors, 3 Spock and 4 lizard."""
