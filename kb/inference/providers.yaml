# Those who serve customers. What they leave undone is a complaint: see rules/implications.yaml.
source: model-written
classes:
  provider of service: >-
    waiter, waitress, server, bartender, barman, barista, cashier, receptionist, hostess, host, concierge, porter, manager, owner, staff, employee, clerk, salesperson, salesman,
    agent, representative, rep, technician, tech, mechanic, plumber, electrician, contractor, stylist, hairdresser, barber, chef, cook, kitchen, housekeeping, management,
    front desk, customer service, restaurant, hotel, cafe, diner, bakery, bar, pub, salon, spa, shop, store, dealership, garage, airline, company, seller, vendor, courier,
    landlord, pharmacy, clinic
