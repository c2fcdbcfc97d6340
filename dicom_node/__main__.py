"""`python -m dicom_node`, which is the `lewis-node` command."""

from dicom_node.cli.main import main

if __name__ == "__main__":
    main()
