# What things of the body, the mind, care and family life are worth to whoever has them.
source: model-written
facts:
  HasWorth bad: >-
    arthritis, osteoarthritis, osteoporosis, gout, sciatica, lumbago, bursitis, tendinitis, tendonitis, plantar fasciitis, frozen shoulder, tennis elbow,
    slipped disc, herniated disc, scoliosis, whiplash, sprain, fracture, dislocation, concussion, bruise, bruising, blister, bunion, callus, chilblain, splinter,
    gash, laceration, scald, sunburn, heatstroke, sunstroke, hypothermia, dehydration, malnutrition, anaemia, anemia, jaundice, hepatitis, cirrhosis, pancreatitis,
    appendicitis, peritonitis, gastritis, gastroenteritis, colitis, diverticulitis, heartburn, acid reflux, reflux, indigestion, bloating, flatulence, trapped wind,
    haemorrhoid, hemorrhoid, hernia, incontinence, bedwetting, cystitis, uti, kidney failure, kidney disease, liver damage, heart failure, heart attack,
    heart disease, heart murmur, cardiac arrest, angina, arrhythmia, palpitation, fibrillation, hypertension, aneurysm, embolism, thrombosis, haemorrhage,
    hemorrhage, nosebleed, blood loss, varicose vein, oedema, edema, fluid retention, water retention, sepsis, gangrene, necrosis, pus, bedsore, pressure sore,
    cold sore, mouth ulcer, canker sore, sore throat, tonsillitis, laryngitis, sinusitis, bronchitis, pneumonia, pleurisy, emphysema, copd, tuberculosis,
    whooping cough, croup, flu, influenza, covid, long covid, coronavirus, norovirus, measles, mumps, rubella, chickenpox, shingles, smallpox, polio, tetanus,
    diphtheria, cholera, typhoid, dysentery, malaria, dengue, ebola, rabies, lyme disease, meningitis, encephalitis, herpes, chlamydia, syphilis, gonorrhoea, hiv,
    mrsa, superbug, e coli, food poisoning, stomach bug, stomach ache, upset stomach, headache, migraine, backache, back pain, neck pain, joint pain, chest pain,
    nerve pain, period pain, toothache, earache, ear infection, earwax, glue ear, hearing loss, sight loss, cataract, glaucoma, macular degeneration,
    conjunctivitis, pink eye, stye, eye strain, double vision, blurred vision, dry eye, hay fever, sneezing, runny nose, blocked nose, sniffle, phlegm, mucus,
    catarrh, breathlessness, hoarseness, sleep apnoea, sleep apnea, sleeplessness, night terror, night sweat, hot flush, hot flash, jet lag, motion sickness,
    morning sickness, seasickness, queasiness, drowsiness, grogginess, lethargy, tiredness, exhaustion, burnout, brain fog, forgetfulness, memory loss, amnesia,
    dementia, alzheimer, delirium, hallucination, delusion, paranoia, psychosis, mania, mood swing, panic attack, flashback, phobia, ptsd, trauma, compulsion,
    intrusive thought, self-harm, self-doubt, anorexia, bulimia, eating disorder, alcoholism, overdose, withdrawal symptom, epilepsy, convulsion, paralysis,
    numbness, neuropathy, neuralgia, pins and needles, twitch, stammer, fainting, frailty, multiple sclerosis, lupus, fibromyalgia, endometriosis, fibroid,
    infertility, miscarriage, stillbirth, pre-eclampsia, mastitis, colic, nappy rash, diaper rash, cradle cap, teething pain, tantrum, meltdown, diabetes,
    hypoglycaemia, insulin resistance, leukaemia, leukemia, lymphoma, melanoma, carcinoma, sarcoma, metastasis, malignancy, cancer cell, viral load, dermatitis,
    rosacea, impetigo, ringworm, scabies, head lice, louse, nit, threadworm, tapeworm, athlete's foot, ingrown toenail, blackhead, whitehead, zit, blemish, blotch,
    redness, puffiness, chafing, itchiness, irritation, stretch mark, scarring, scar tissue, hair loss, bald patch, bald spot, baldness, split end, frizz,
    dark circle, double chin, belly fat, beer belly, flab, paunch, body odour, body odor, bad breath, halitosis, gum disease, gingivitis, tartar, tooth decay,
    teeth grinding, nail biting, anaphylaxis, allergic reaction, misdiagnosis, malpractice, readmission, amputation, flare-up, twinge, discomfort, agony, distress,
    despair, dread, shame, resentment, jealousy, irritability, nervousness, boredom, apathy, heartache, heartbreak, homesickness, bereavement, estrangement,
    infidelity, adultery, neglect, domestic violence, quarrel, squabble, sulking, whining, shouting, yelling, name-calling, silent treatment, sibling rivalry,
    custody battle, sleepless night, nerve damage, brain damage, organ failure, muscle wasting, bone loss, shin splint, groin strain, torn ligament, sneeze/v,
    retch/v, gag/v, faint/v, throb/v, fester/v, ooze/v, swell up/v, chafe/v, twitch/v, shiver/v, tremble/v, stammer/v, slur/v, hobble/v, wince/v, groan/v, sob/v,
    weep/v, whine/v, whinge/v, sulk/v, fret/v, brood/v, mope/v, panic/v, worry/v, hallucinate/v, sleepwalk/v, overeat/v, oversleep/v, overspend/v, overthink/v,
    procrastinate/v, self-harm/v, relapse/v, throw up/v, pass out/v, black out/v, wet the bed/v, yell/v, shout/v, quarrel/v, squabble/v, misbehave/v,
    hyperventilate/v, convulse/v, slouch/v, comfort eat/v, chain-smoke/v, doomscroll/v
  HasWorth good: >-
    good health, vitality, vigour, vigor, wellness, longevity, resilience, endurance, agility, suppleness, flexibility, alertness, clarity, serenity, contentment,
    relaxation, peace of mind, self-esteem, self-confidence, self-respect, self-worth, self-control, willpower, optimism, cheerfulness, laughter, zest, gratitude,
    kindness, compassion, empathy, intimacy, closeness, companionship, camaraderie, togetherness, rapport, reconciliation, forgiveness, reassurance, encouragement,
    compliment, hug, cuddle, sobriety, healing, convalescence, all-clear, clean bill of health, survival rate, recovery rate, cure rate, quality of life,
    quality time, family time, me time, lie-in, date night, social life, love life, sex life, good night's sleep, deep sleep, second wind, muscle tone,
    core strength, personal best, donor match, respite, symptom relief, lucidity, good cholesterol, emotional support, moral support, support network,
    work-life balance, laugh/v, giggle/v, relax/v, meditate/v, socialise/v, socialize/v, cuddle/v, hug/v, cope/v, recuperate/v, unwind/v, thrive/v
  HasWorth useful: >-
    sense of smell, sense of taste, sense of balance, sense of humour, sense of humor, sense of purpose, sense of direction, night vision, peripheral vision,
    depth perception, consciousness, sanity, mental health, attention span, short-term memory, long-term memory, cognition, brain function, kidney function,
    liver function, lung function, heart function, thyroid function, lung capacity, blood flow, blood supply, blood oxygen, oxygen level, oxygen saturation,
    oxygen supply, platelet count, sperm count, haemoglobin, hemoglobin, iron level, bone mass, muscle mass, grip strength, range of motion, range of movement,
    coordination, dexterity, reflex, digestion, metabolism, hydration, nutrition, nourishment, nutrient, vitamin, collagen, cartilage, enamel, fertility, libido,
    sex drive, continence, bladder control, breast milk, nap, naptime, sleep quality, healthcare, health care, medical care, dental care, home care, social care,
    aftercare, palliative care, prenatal care, antenatal care, maternity care, respite care, intensive care, primary care, emergency care, home help,
    health insurance, health cover, medicaid, medicare, prescription, repeat prescription, dialysis, transfusion, rehab, rehabilitation, speech therapy,
    occupational therapy, physio, first aid, life support, checkup, check-up, hospital bed, ambulance service, maternity unit, maternity ward, pharmacy, hospice,
    blood bank, helpline, support group, visiting hours, visitation, visiting rights, daycare, day care, nursery place, meals on wheels, wheelchair access,
    contraception, autonomy, composure, jog/v, swim/v, hike/v, stretch/v, work out/v, floss/v, swallow/v, chew/v, hear/v, speak/v, concentrate/v, breastfeed/v,
    latch/v, nap/v, digest/v, hydrate/v, sleep through/v, communicate/v
  HasWorth costly: >-
    resting heart rate, bmi, body mass index, triglyceride, ldl, blood glucose, glucose level, a1c, psa level, uric acid, cortisol, eye pressure, waist size,
    salt intake, sugar intake, alcohol intake, calorie intake, sodium, saturated fat, added sugar, recovery time, healing time, hospital stay, hospital bill,
    medical bill, dental bill, vet bill, copay, co-pay, prescription charge, care home fee, nursery fee, childcare cost, night feed, night waking, bed rest,
    radiation dose, funeral cost
  HasWorth belonging: >-
    limb, leg, arm, finger, thumb, toe, ankle, knee, wrist, elbow, shoulder, hip, spine, rib, skull, jaw, pelvis, collarbone, ligament, tendon, hamstring, kidney,
    liver, pancreas, bladder, bowel, brain, retina, cornea, eardrum, eyebrow, eyelash, fingernail, toenail, skin, scalp, vocal cord, brain cell, denture,
    dental implant, retainer, hearing aid, spectacles, eyeglasses, reading glasses, contact lens, wheelchair, crutch, walking stick, walking frame,
    mobility scooter, prosthesis, prosthetic, wig, stairlift, insulin pump, oxygen tank, nebuliser, defibrillator, catheter, feeding tube, breast pump, pram,
    pushchair, stroller, buggy, cot, crib, high chair, car seat, baby monitor, pacifier, teddy, teddy bear, comfort blanket, medical record, blood sample, embryo,
    skin graft
  HasWorth dangerous: >-
    blood clot, contagion, new variant, viral strain, spore, pollen, dust mite, dander, radon, ultraviolet, uv ray, antibiotic resistance, drug resistance,
    fentanyl, opioid, dirty needle, choking hazard, trip hazard, health hazard, biohazard
