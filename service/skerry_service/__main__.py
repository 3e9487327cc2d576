from skerry_service.command import main

main()
