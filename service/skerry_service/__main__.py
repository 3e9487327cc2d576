from skerry_service.cli.command import main

main()
