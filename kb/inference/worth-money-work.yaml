# What things of money, work, trade and law are worth to whoever has them.
source: model-written
facts:
  HasWorth good: >-
    take-home pay, net pay, back pay, sick pay, holiday pay, maternity pay, severance pay, redundancy pay, hazard pay, hourly rate, day rate, pay packet,
    pay increase, pay award, living wage, minimum wage, stipend, honorarium, gratuity, sales commission, signing bonus, christmas bonus, profit share, stock option,
    annuity, lump sum, payout, jackpot, winnings, prize money, pocket money, spending money, disposable income, rental income, passive income, household income,
    purchasing power, buying power, spending power, takings, proceeds, profit margin, gross margin, profitability, surplus, capital gain, investment return,
    return on investment, interest income, cashback, cash back, tax refund, tax rebate, tax credit, tax relief, tax break, tax cut, tax allowance, child benefit,
    housing benefit, disability benefit, universal credit, food stamp, child support, state pension, pension pot, retirement fund, retirement savings, college fund,
    trust fund, emergency fund, rainy day fund, bequest, endowment, sponsorship, seed funding, venture capital, bailout, debt relief, loan forgiveness, voucher,
    coupon, gift card, store credit, loyalty point, reward point, air mile, freebie, bargain, free shipping, free delivery, free parking, staff discount, price cut,
    solvency, affluence, affordability, creditworthiness, credit score, financial security, job security, job satisfaction, job prospect, job creation,
    career progression, tenure, seniority, commendation, accolade, testimonial, endorsement, referral, repeat business, repeat customer, customer satisfaction,
    customer loyalty, brand loyalty, brand awareness, market share, competitiveness, conversion rate, retention, occupancy, footfall, order book, ticket sale,
    book sale, sign-up, signup, pre-order, annual leave, paid leave, parental leave, maternity leave, paternity leave, holiday entitlement, vacation, vacation day,
    sabbatical, flexitime, flextime, flexible working, teamwork, economic growth, gdp, living standard, standard of living, consumer confidence, acquittal,
    exoneration, reprieve, clemency, amnesty, restitution, redress, justice, fairness, transparency, accountability, innovation, expertise
  HasWorth bad: >-
    credit card debt, student debt, bad debt, gambling debt, payday loan, negative equity, insolvency, liquidation, receivership, repossession, bailiff,
    debt collector, final demand, final notice, late payment, missed payment, non-payment, underpayment, overcharge, overcharging, overspending, overspend,
    cost overrun, budget deficit, trade deficit, shortfall, write-off, write-down, depreciation, devaluation, hyperinflation, stagflation, stagnation, downturn,
    market crash, bear market, credit crunch, austerity, volatility, price hike, price rise, price gouging, rent hike, rent increase, tax hike, tax rise, pay cut,
    pay freeze, wage freeze, hiring freeze, budget cut, job cut, job loss, job insecurity, pay gap, wage theft, unpaid overtime, overwork, understaffing,
    staff shortage, staff turnover, attrition, micromanagement, office politics, favouritism, favoritism, nepotism, cronyism, backbiting, demotion, dismissal,
    furlough, disciplinary, written warning, reprimand, grievance, rejection, rejection letter, walkout, lockout, stoppage, industrial action, lateness, tardiness,
    no-show, chargeback, bounced cheque, bounced check, hidden fee, hidden charge, overdraft fee, cancellation fee, penalty charge, penalty point, back tax,
    tax evasion, tax audit, money laundering, embezzlement, bribery, bribe, kickback, extortion, blackmail, forgery, counterfeit, identity theft, theft,
    shoplifting, pilfering, burglary, robbery, mugging, break-in, arson, assault, stalking, trespassing, piracy, plagiarism, libel, slander, defamation, perjury,
    litigation, legal action, indictment, subpoena, summons, arrest warrant, criminal record, imprisonment, incarceration, deportation, solitary confinement,
    miscarriage of justice, injustice, negligence, mismanagement, incompetence, inefficiency, misconduct, exploitation, sweatshop, child labour, child labor,
    slavery, rip-off, swindle, ponzi scheme, mis-selling, bad review, bad press, bad publicity, backlash, boycott, product recall, stockout, spoilage, wastage,
    breakage, rework, scope creep, bottleneck, hold-up, setback, missed deadline, discrepancy, irregularity, lien, garnishment, destitution, fuel poverty,
    joblessness, underemployment, cold call, workplace injury, customer complaint, bounce rate, refund request, eviction notice, black mark, overcharge/v,
    underpay/v, embezzle/v, shoplift/v, defraud/v, pilfer/v, slack off/v, skive/v, micromanage/v, overwork/v, underperform/v, default/v, overrun/v, backbite/v,
    grumble/v, complain/v, dither/v, interrupt/v, meddle/v, harass/v, pester/v, stalk/v, trespass/v, loiter/v
  HasWorth useful: >-
    cash, cash flow, cashflow, liquidity, working capital, funds, credit limit, credit line, line of credit, overdraft facility, account balance, property value,
    resale value, trade-in value, market value, valuation, stock price, investment, collateral, warranty, life insurance, car insurance, home insurance,
    travel insurance, insurance cover, dental plan, pension plan, pension scheme, employer contribution, social security, payroll, clientele, customer base,
    client base, patronage, export, commerce, tourism, freelance work, paid work, apprenticeship, internship, traineeship, vacancy, job opening, job interview,
    training, mentoring, qualification, certification, accreditation, work permit, work visa, green card, residency, security clearance, tenancy, lease, franchise,
    patent, trademark, copyright, staffing, manpower, workforce, headcount, supplier, supply chain, output, production capacity, bargaining power, clout, influence,
    legal aid, legal advice, legal representation, alibi, due process, consumer protection, employment right, union recognition, grace period, tea break,
    coffee break, lunch hour, rest break, sick leave, remote work, customer service, customer support, tech support, online banking, bank branch,
    planning permission, mortgage offer, eligibility, entitlement, membership, know-how, skill, competence, earn/v, save up/v, invest/v, trade/v, hire/v,
    cooperate/v, collaborate/v, contribute/v, innovate/v, volunteer/v, donate/v, pay on time/v, break even/v, recruit/v
  HasWorth costly: >-
    income tax, property tax, sales tax, road tax, inheritance tax, corporation tax, capital gains tax, vat, stamp duty, customs duty, import duty, fuel duty,
    national insurance, business rates, tax bill, tax rate, tax burden, energy bill, gas bill, electricity bill, electric bill, water bill, heating bill,
    phone bill, utility bill, grocery bill, food bill, repair bill, wage bill, legal fee, legal bill, court cost, bank charge, service charge, standing charge,
    delivery charge, call-out charge, congestion charge, parking charge, roaming charge, booking fee, admin fee, entry fee, membership fee, subscription fee,
    licence fee, transaction fee, management fee, school fee, tuition fee, baggage fee, hoa fee, ground rent, postage, shipping cost, running cost, operating cost,
    labour cost, labor cost, living cost, cost of living, upkeep, outlay, markup, mark-up, apr, mortgage rate, mortgage payment, monthly payment, minimum payment,
    down payment, car payment, interest payment, interest charge, insurance premium, student loan, borrowing, liability, airfare, bus fare, train fare, rail fare,
    taxi fare, ticket price, fuel price, petrol price, gas price, food price, asking price, burn rate, lead time, turnaround time, processing time, delivery time,
    hold time, response time, working hours, night shift, double shift, caseload, admin, form-filling, to-do list, sales quota, retirement age, pension age,
    probation, community service, ransom
  HasWorth belonging: >-
    wallet, purse, handbag, briefcase, credit card, debit card, bank card, chequebook, checkbook, banknote, cheque, bank account, savings account, piggy bank,
    cash box, cash register, card reader, receipt, payslip, ledger, title deed, birth certificate, id card, driving licence, driver's license, work pass,
    merchandise, inventory, cargo, freight, shipment, consignment, parcel, package, warehouse, factory, workshop, storefront, shopfront, shop window, market stall,
    premises, office building, machinery, equipment, forklift, delivery van, company car, prototype, blueprint, trade secret, client list, gold bar, bitcoin
  HasWorth dangerous: >-
    creditor, taxman, takeover bid, hostile takeover, price war, trade war, debt ceiling, margin call, outsourcing, offshoring, downsizing, housing bubble,
    black market, organised crime, organized crime
