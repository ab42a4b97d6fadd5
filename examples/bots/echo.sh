# Plays what the opponent played last. Run it as exec:"sh echo.sh".
read -r setup
echo rock
while read -r hand; do echo "$hand"; done
