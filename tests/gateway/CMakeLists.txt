hrd_tests(gateway LINKS hrd_gatewayserver hrd_rawpeers)
