# Model-written and model-labelled training data. All names are invented.
- source:
    - |-
      Nadia: guys the landlord just rang, he's selling the flat
      Owen: WHAT. do we have to leave??
      Nadia: not till the lease runs out in June, but he won't renew
      Bea: ugh I literally just painted my room
      Nadia: also an agent is bringing people round on Saturday so we need to tidy
      Owen: can't, I'm at my sister's all weekend. I'll scrub the oven and the bathroom Thursday tho
      Bea: I'll be in, I can open the door for them
      Nadia: thanks. so do we look for somewhere new, all three of us?
      Owen: 100% yes
      Bea: honestly I might move in with Karim, nothing decided, pls don't say anything to him
      Nadia: oh wow ok. can you let us know by end of March?
      Bea: promise
  turns:
    - answer: |-
        The flatmates must move out {{in June|C:by the end of March}} because their home is being {{put up for sale|C:converted into offices}}. {{Owen|C:Karim}} is keen to stay together, while Bea {{is considering living|C:has decided to live}} with Karim.
    - answer: |-
        Ahead of a {{weekend|C:Thursday}} viewing, Owen {{will do|C:has done|C:refuses to do}} some cleaning, covering the {{oven and bathroom|N:oven, windows and bathroom}}. {{Bea|C:Nadia}} will let the visitors in.
    - answer: |-
        {{Nadia|C:Bea}} breaks the news that the tenancy {{will not|C:will}} be extended. Bea, who recently {{redecorated|N:bought furniture for}} her room, agrees to tell the others her plans by {{late March|C:June}}.
    - answer: |-
        Three {{|N:student }}tenants are to lose their {{|N:south London }}flat in June after their landlord{{|N:, who is retiring,}} decided to sell it{{|N: for £480,000}}.
- source:
    - |-
      Chair: Okay, um, so, the kettle prototype. Ines, where are we?
      Ines: Yeah, so, uh, the steel body looks great but it's, like, four euros over budget per unit. Plastic gets us under.
      Tomas: Mm, but, I mean, the focus group hated plastic. They said it felt cheap.
      Chair: Right, right. What else could go?
      Ines: Well, the, the temperature display. That's about five euros on its own.
      Tomas: Honestly nobody in the group even noticed it, so, yeah, I wouldn't miss it.
      Chair: Okay, so steel stays, display goes. Um, colours?
      Tomas: Black and cream for launch. Maybe green later on, if it sells.
      Chair: Fine. Ines, can you, uh, get new drawings to the factory by Friday?
      Ines: Monday's more realistic.
      Chair: Monday, then. We'll do packaging next time, we're out of time.
  turns:
    - answer: |-
        To {{bring costs down|N:meet safety rules}}, the team {{dropped|C:kept}} the kettle's temperature readout rather than switch to plastic, which consumers had {{disliked|C:preferred}}. Packaging was {{left for a later meeting|C:also signed off}}.
    - answer: |-
        The product will debut in {{two|C:three}} colours, with green {{a possible|C:a confirmed}} addition. {{Ines|C:Tomas}} is to send revised designs to the {{manufacturer|C:retailers}}.
    - answer: |-
        Ines warned that the {{metal|C:plastic}} version was too {{expensive|C:heavy}}. Tomas was {{happy|C:reluctant}} to sacrifice the display, and the deadline for the drawings was {{pushed back|C:brought forward}} to Monday.
    - answer: |-
        Designers {{|N:at a Dutch appliance maker }}have stripped the {{|N:touchscreen }}temperature display from a {{|N:cordless }}steel kettle to keep it within budget{{|N: ahead of its autumn launch}}.
- source:
    - |-
      Interviewer: You retired from rowing at twenty-nine. Was it the back injury?
      Halvorsen: Everyone assumes so, but my back had healed. I'd simply stopped enjoying it. I woke up dreading the water.
      Interviewer: Any regrets?
      Halvorsen: About stopping, none. I regret how I told my crew. They read it in the paper, and that was cowardly. Our cox didn't speak to me for a year, though we're close again now.
      Interviewer: And then the bakery.
      Halvorsen: That was my husband's idea. I thought it was mad. We lost money for two years and only broke even last spring.
      Interviewer: The federation has asked you to coach the juniors.
      Halvorsen: They have, and I'm flattered. I haven't answered yet. It would mean a lot of travel, and my daughter has only just started school.
  turns:
    - answer: |-
        Halvorsen says she quit because {{she had fallen out of love with the sport|C:her back never recovered}} and {{stands by|C:regrets}} the decision. She is {{ashamed|C:glad}} that her teammates found out through {{the press|C:their coach}}.
    - answer: |-
        The former {{rower|C:swimmer}} now has a bakery, a venture proposed by her {{husband|C:cox}} that {{struggled|C:thrived}} at first. She {{is weighing up|C:has accepted|C:has rejected}} a coaching offer.
    - answer: |-
        Halvorsen has {{mended|C:never mended}} a {{year-long|C:two-year}} rift with her cox. With a {{young daughter|C:newborn son}} at home, she is wary of the {{travel|N:low pay and travel}} that coaching would involve.
    - answer: |-
        Former {{|N:Olympic }}rower {{|N:Ingrid }}Halvorsen has said that a loss of enjoyment, not a back injury{{|N: suffered in training}}, lay behind her retirement {{|N:in 2017 }}at the age of 29.
- source:
    - |-
      Rep: Thanks for making time, Ms Adeyemi. How did the trial of Routewell go?
      Client: The drivers liked it, actually. Fuel use was down about eight percent. Dispatch were less keen, the map kept freezing.
      Rep: That's a known issue, and there's a fix due next month.
      Client: Good. My bigger problem is price. Forty a vehicle across sixty vans is more than we pay now.
      Rep: I could do thirty-four if you commit to two years.
      Client: We never sign for more than one. Company policy.
      Rep: Understood. I'd have to ask my manager about thirty-four on a single year, and I can't promise anything.
      Client: Do that. And does it talk to our payroll system?
      Rep: Not at the moment, no. You can export a spreadsheet.
      Client: I can live with that. Call me Wednesday.
  turns:
    - answer: |-
        The pilot {{cut|C:raised}} fuel consumption and went down well with {{drivers|C:dispatchers}}, but the customer's main objection is {{cost|C:reliability}}. The rep {{will seek|C:has obtained}} approval for a discount on a shorter contract.
    - answer: |-
        Ms Adeyemi {{turns down|C:proposes}} a two-year deal because {{her firm's rules forbid it|N:her fleet is shrinking}}. She {{can tolerate|C:will not accept}} the lack of a {{payroll|N:payroll and invoicing}} integration.
    - answer: |-
        The seller {{acknowledges|C:denies}} a {{mapping|C:billing}} glitch and says it {{should be fixed soon|C:has already been fixed}}. The two will {{speak again|C:sign the contract}} on Wednesday.
    - answer: |-
        A {{|N:grocery delivery }}company with 60 {{|N:diesel }}vans is pressing for a lower price on Routewell after a {{|N:six-week }}trial reduced its fuel use by about 8%{{|N:, saving thousands of pounds}}.
- source:
    - |-
      Brennock Foods reported revenue of £412m for the year to September, up 6% on the previous year, but pre-tax profit fell to £19m from £27m. The company blamed the cost of cocoa and packaging, which it said it had been able to pass on to supermarkets only in part. Sales of frozen desserts rose 14%, while the biscuit division shrank for a third consecutive year. Chief executive Marwood said the board was reviewing options for the biscuit business, including a sale, but stressed that no talks had taken place. Net debt came down by £11m following the disposal of a warehouse. The dividend is held at 4p a share. The group expects margins to recover gradually in the second half of next year. Its shares closed 7% lower on Tuesday.
  turns:
    - answer: |-
        Brennock's earnings {{slid|C:climbed}} despite {{higher|C:flat}} sales, as dearer {{cocoa and packaging|N:cocoa, energy and packaging}} ate into profits. The payout to shareholders is {{unchanged|C:being cut}}.
    - answer: |-
        The food group {{may offload|C:has agreed to offload}} its {{declining|C:fast-growing}} biscuit arm. It has {{reduced|C:increased}} its borrowings and foresees a {{slow|C:rapid}} rebound in margins.
    - answer: |-
        {{Frozen desserts|C:Biscuits}} were a bright spot for Brennock, but retailers absorbed {{only some|C:all|C:none}} of its extra costs. The stock {{fell|C:rallied}}, with annual profit at {{£19m|C:£27m}}.
    - answer: |-
        {{|N:Leeds-based }}Brennock Foods has posted an £8m drop in annual profit as cocoa costs rose{{|N: after poor West African harvests}}, with boss {{|N:Helen }}Marwood saying its {{|N:century-old }}biscuit unit could be sold.
- source:
    - |-
      Short daytime naps are widely believed to aid learning, but evidence in older people is scarce. We randomly assigned 214 adults aged 65 to 80 to either a 25-minute nap or quiet rest after they had studied a list of word pairs and practised a finger-tapping sequence. Recall was tested the same evening and again after one week. Participants who napped remembered 12% more word pairs that evening, although the difference had disappeared by the second test. Napping had no effect on the motor task at either point. The benefit was largest among those who did not habitually nap, and did not differ between men and women. Night-time sleep was unaffected. As all volunteers were in good health, the findings may not extend to people with dementia. Trials of repeated napping are needed.
  turns:
    - answer: |-
        A brief sleep gave {{older|C:young}} adults a {{temporary|C:lasting}} boost in {{verbal memory|C:motor skill}} {{without disturbing|C:but disturbed}} their nights.
    - answer: |-
        In a {{randomised|C:purely observational}} study, napping beat {{resting quietly|C:light exercise}} for same-day recall, especially among people {{unaccustomed|C:accustomed}} to it. The sexes benefited {{equally|C:unequally}}.
    - answer: |-
        The advantage of a nap was gone within {{a week|C:an hour}}, and finger tapping {{did not improve|C:also improved}} relative to rest. The authors caution that the results {{might not|C:definitely do not}} apply to dementia patients and {{call for|C:have completed}} further trials.
    - answer: |-
        A 25-minute nap {{|N:after lunch }}can briefly sharpen older people's memory{{|N: by boosting activity in the hippocampus}}, according to a {{|N:Canadian }}study of more than 200 volunteers{{|N: published on Monday}}.
- source:
    - |-
      In The Salt Ledger, Mirela, a widowed bookkeeper, returns to the island where she grew up to settle her father's estate. Among his papers she finds records of monthly payments to a lighthouse keeper named Anton. Suspecting blackmail, she confronts him, but he refuses to explain. Her brother Luka urges her to burn the papers and sell the house to a hotel developer. With the help of a retired postwoman, Mirela learns that Luka, drunk at the helm, caused the boating accident that killed Anton's son twenty years earlier, and that her father paid voluntarily out of guilt. Luka begs her to keep quiet. She gives him until morning to go to the police. He boards the night ferry instead. In the final scene Mirela hands the house keys to Anton and walks towards the police station.
  turns:
    - answer: |-
        A {{widow|C:divorcee}} sorting out her late {{father's|C:husband's}} affairs discovers that her brother was to blame for a {{fatal|C:harmless}} accident at sea. Told to confess, he {{flees|C:turns himself in}}.
    - answer: |-
        Mirela {{wrongly|C:rightly}} suspects Anton of extortion; the money was in fact prompted by {{remorse|C:threats}} over the death of his {{son|C:wife}}. She ends up {{giving the keys to him|C:selling the house to a developer}}.
    - answer: |-
        {{Luka|C:Anton}} wants the family's records {{destroyed|C:published}}, but his sister digs on, aided by a former {{postal worker|C:detective}}. She uncovers a secret {{two decades|C:two years}} old.
    - answer: |-
        {{|N:Award-winning drama }}The Salt Ledger follows a {{|N:50-year-old }}bookkeeper who goes back {{|N:from Zagreb }}to her {{|N:Adriatic }}island home and unearths her brother's part in a death.
- source:
    - |-
      A former care home manager who took £86,000 from residents has been jailed for four years. Pruitt, 52, used bank cards belonging to nine people over a period of three years, the crown court heard. She spent the money on holidays and a conservatory. The thefts came to light when a resident's nephew queried a cash withdrawal made while his aunt was in hospital. Pruitt initially blamed a junior carer, who was suspended and later cleared, but she changed her plea to guilty on the first day of her trial. Her barrister said she was deeply sorry and had repaid £5,000. Judge Okonedo said he saw little sign of real remorse and called the offences a gross betrayal. The home's owner has refunded all the victims. A confiscation hearing will be held in May.
  turns:
    - answer: |-
        A care home boss got {{four|C:three}} years in prison after {{belatedly admitting|C:a jury convicted her of}} stealing from {{residents|C:colleagues}} to pay for {{trips and a home extension|N:trips, jewellery and a home extension}}.
    - answer: |-
        Pruitt was exposed by a victim's {{relative|C:doctor}} and at first pointed the finger at {{an innocent|C:a complicit}} colleague. The judge {{doubted|C:accepted}} her contrition, and she has returned {{a fraction|C:most}} of the money.
    - answer: |-
        {{All nine|C:Five of the nine}} victims {{have been|C:have yet to be}} reimbursed by the {{home's proprietor|C:local council}}. The case returns to court in May for {{confiscation proceedings|C:sentencing}}.
    - answer: |-
        {{|N:Sandra }}Pruitt, a former manager of a {{|N:Devon }}care home, has been imprisoned {{|N:and barred from care work }}for stealing £86,000 from residents{{|N: with dementia}}.
