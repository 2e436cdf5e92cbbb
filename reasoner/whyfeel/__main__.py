from whyfeel.cli import main

main()
