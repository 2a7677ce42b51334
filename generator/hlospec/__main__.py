from hlospec.cli import main

main()
