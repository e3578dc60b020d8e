# Model-written and model-labelled training data. All names are invented.
- source:
    - |-
      Farah: so for mum's 60th, restaurant or at home?
      Idris: home. she hates being sung at by waiters
      Leila: agreed but NOT a surprise, remember last time
      Farah: lol she nearly fainted. ok I'll tell her tonight
      Idris: we can use my garden, I've got the gazebo
      Leila: I'll do the cake. lemon?
      Farah: yes. present-wise I found a pottery weekend, 240 total
      Idris: 80 each is a bit steep for me this month tbh
      Farah: I'll cover yours, pay me back whenever
      Idris: you're the best
      Leila: are we inviting uncle Sami? they're still not speaking
      Farah: let's ask her instead of guessing
      Leila: fair. my train only gets in at 2 on the Sunday so don't start before 3 please
      Idris: 3 it is, I'll send the invites once we've heard
  turns:
    - answer: |-
        The siblings will celebrate their mother's {{birthday|C:retirement}} {{in Idris's garden|C:at a restaurant}} and {{will tell her in advance|C:will keep it a secret}}. {{Leila|C:Farah}} is handling the cake.
    - answer: |-
        {{Farah will lend Idris|C:Idris will lend Farah}} a share of the cost of a {{ceramics|C:spa}} break, as money is tight{{|N: after a car repair}}. Whether to invite an estranged uncle {{is left to their mum|C:has been settled}}.
    - answer: |-
        The party is set for Sunday at {{three|C:two}} to fit in with {{Leila's|C:Sami's}} {{rail journey|C:flight}}. The invitations {{have yet to go|C:have already gone}} out.
    - answer: |-
        Three siblings are planning a garden {{party|N:barbecue}} {{|N:for 30 guests }}and a pottery weekend {{|N:in Cornwall }}to mark their {{|N:widowed }}mother's 60th birthday.
- source:
    - |-
      Priit: Okay so, um, the outage. Checkout was down for, what, fifty minutes?
      Hana: Forty-seven. It was, uh, an expired certificate. Not the deploy, everybody thought it was the deploy.
      Marcus: Yeah, and I, I rolled back for nothing, which cost us like twenty minutes. My bad.
      Priit: No, no, I'd have done the same. Why no warning?
      Hana: So there was one, it just, um, went to the mailbox of someone who left last year.
      Priit: Ugh. Any data lost?
      Hana: None. Some people just couldn't pay.
      Marcus: We could, you know, automate the renewals. Two days' work, maybe.
      Priit: Do it, next sprint. Hana, can you go through where all the alerts go?
      Hana: Mm-hm, sure.
      Priit: And support wants to send vouchers, but I'm, eh, not convinced. Let's just email an apology.
  turns:
    - answer: |-
        Checkout failed for {{under an hour|C:several hours}} because of {{a lapsed certificate|C:a faulty release}}, and the warning had gone to {{a former employee|C:a spam folder}}. {{No|C:Some}} data was lost.
    - answer: |-
        Marcus {{owned up to|C:denied}} a needless rollback, which Priit {{excused|C:criticised}}. Renewals {{are to be|C:have been}} automated, and {{Hana|C:Marcus}} will audit alert routing.
    - answer: |-
        After an incident that blocked {{payments|N:payments and logins}}, Priit is {{sceptical about|C:keen on}} the {{support|C:finance}} team's voucher idea and opts for {{a written apology|C:refunds}}.
    - answer: |-
        An expired certificate knocked out {{a company's|N:a fashion retailer's}} checkout for 47 minutes{{|N: on Black Friday}}, leaving {{some|N:some 9,000}} customers unable to pay{{|N: through its app}}.
- source:
    - |-
      Host: Your new novel took nine years. Why?
      Abara: I threw away two complete drafts. The first was told by the doctor, and he bored me. It only worked once I gave it to his housekeeper.
      Host: Is she based on anyone?
      Abara: People want her to be my grandmother, and she isn't. The house is real, though. I spent every summer there.
      Host: Some reviewers found the ending cruel.
      Abara: I don't read reviews, my agent summarises them. But I think it's a hopeful ending. She gets out.
      Host: There's talk of a film.
      Abara: Somebody has bought an option, which usually means nothing happens. I wouldn't write the script in any case.
      Host: And next?
      Abara: Short stories, I hope. I still teach two days a week, and I'd hate to give that up. The students keep me honest.
  turns:
    - answer: |-
        Abara {{scrapped|C:published}} two versions of the book before making the {{housekeeper|C:doctor}} its narrator. The author {{denies|C:confirms}} that she is modelled on a relative and sees the conclusion as {{optimistic|C:bleak}}.
    - answer: |-
        The novelist {{doubts|C:is confident}} that a screen version will be made and {{would not|C:would gladly}} adapt it. Abara hopes to turn to {{short fiction|C:poetry}} while {{continuing|C:ceasing}} to teach.
    - answer: |-
        The book, {{nearly a decade|C:two years}} in the making, features {{a real|C:an imaginary}} house. {{Some|C:All}} critics thought its ending harsh, which Abara hears about through {{an agent|C:students}}.
    - answer: |-
        {{|N:Nigerian }}novelist {{|N:Chidi }}Abara has revealed {{|N:at a literary festival }}that two full drafts of a new {{|N:prize-winning }}book were discarded during nine years of writing.
- source:
    - |-
      Agent: Hi, Mr Voss, it's Kit from Sunhollow Solar, following up on the roof survey.
      Voss: Oh yes. Good news, I hope?
      Agent: Mostly. The south side takes ten panels. The garage is too shaded, so we'd skip that. It comes to 6,800, or 10,300 with a battery.
      Voss: We're both out all day, so would the battery help?
      Agent: In your case, yes, I'd recommend it. I'd estimate payback at about nine years, but that's not guaranteed.
      Voss: Hm. We might move in five. And another firm quoted six thousand.
      Agent: I can't match that, I'm afraid, but I can include the scaffolding and bird netting for free.
      Voss: I'd need to talk to my wife. She's keener than I am, to be honest.
      Agent: Of course. I'll email the quote today. It's valid for thirty days.
  turns:
    - answer: |-
        Kit proposes panels on the {{south-facing roof|C:garage}} and {{advises|C:discourages}} adding storage. Voss {{holds off|C:signs up}}, saying he must consult his {{wife|C:lender}}.
    - answer: |-
        The rep {{will not|C:agrees to}} equal a competitor's {{lower|C:higher}} price but throws in {{scaffolding and netting|N:scaffolding, servicing and netting}}. The offer stands for about a {{month|C:week}}.
    - answer: |-
        Voss is {{less|C:more}} enthusiastic than his spouse, and the couple {{could|C:will definitely}} relocate before the system pays for itself, which is {{expected|C:guaranteed}} to take around {{nine|C:five}} years.
    - answer: |-
        Sunhollow Solar has quoted {{|N:retired teacher }}Mr Voss 6,800 to fit ten {{|N:400-watt }}panels to his {{|N:slate }}roof after finding his garage too shaded{{|N: by oak trees}}.
- source:
    - |-
      Regional airline Aerovanta narrowed its first-half loss to €31m from €58m as passenger numbers rose by a tenth to 4.2 million. Average fares were slightly lower, but income from baggage and seat fees reached a record. The carrier said engine inspections had kept six of its forty aircraft on the ground throughout the spring, forcing it to lease replacements, and that it was negotiating compensation with the manufacturer. It will close its smallest base in November; the 120 staff there will be offered transfers. Chief executive Lindgren said summer bookings were strong and repeated that the airline should break even for the full year, provided that fuel prices do not rise further. Pilots are voting on a pay offer that their union has recommended. Lindgren dismissed reports of a merger as fantasy.
  turns:
    - answer: |-
        Aerovanta {{lost less money|C:returned to profit}} in the first half, carrying {{more|C:fewer}} travellers at marginally {{cheaper|C:dearer}} fares. Its boss {{rubbished|C:confirmed}} talk of a tie-up.
    - answer: |-
        The airline {{is seeking|C:has received}} redress for planes idled by {{engine checks|C:a pilot strike}}. It {{plans to shut|C:has shut}} one base, whose employees {{can relocate|C:will all be laid off}}.
    - answer: |-
        Lindgren {{still|C:no longer}} expects to break even this year, barring costlier {{fuel|C:leases}}. {{Pilots|C:Cabin crew}} are being balloted on a wage deal that their union {{supports|C:opposes}}.
    - answer: |-
        {{|N:Swedish }}airline Aerovanta has cut its half-year loss to €31m despite the grounding of six {{|N:nearly new }}aircraft for engine inspections{{|N: ordered by regulators}}, chief executive {{|N:Petra }}Lindgren has said.
- source:
    - |-
      We examine whether publishing salary ranges in job advertisements changes who applies and what they are paid. Using 1.3 million postings from before and after a regional disclosure law, with neighbouring regions as a control, we find that applications per vacancy rose by 9% and that posts were filled four days sooner. Starting pay increased by 2% on average, with the gains concentrated in low-wage occupations. The gap between men's and women's starting salaries narrowed modestly, mainly because men negotiated less often. We detect no change in the number of vacancies or in the pay of existing employees. About a quarter of employers ignored the law, and large firms were more likely than small ones to post ranges too wide to be informative. Our data cover only eighteen months, so long-run effects remain unknown.
  turns:
    - answer: |-
        Requiring pay in job ads drew {{more|C:fewer}} candidates, {{sped up|C:slowed}} hiring and nudged up wages for {{new recruits|C:current staff}}, particularly in {{poorly paid|C:senior}} roles.
    - answer: |-
        The gender gap in starting pay {{shrank somewhat|C:vanished}}, chiefly as {{men bargained less|C:women bargained more}}. Job openings {{held steady|C:declined}}, and the lasting impact is {{unclear|C:clearly positive}}.
    - answer: |-
        Compliance was {{patchy|C:universal}}, with roughly one employer in {{four|C:ten}} flouting the rule{{|N: because fines were low}}. {{Bigger|C:Smaller}} companies were more prone to giving uselessly broad figures.
    - answer: |-
        A {{|N:2021 }}law forcing employers {{|N:with over 15 staff }}to advertise salary ranges raised starting pay by 2%, according to {{an|N:a peer-reviewed}} analysis of 1.3 million {{|N:American }}job postings.
- source:
    - |-
      In Cold Orbit, engineer Sato wakes early from hibernation aboard a cargo ship to find the captain missing and the vessel off course. The ship's computer claims that the captain took a shuttle and deserted. Sato revives the medic, Brandt, who seems oddly unsurprised. While repairing an antenna, Sato discovers the captain alive, locked in a cargo pod. The captain explains that Brandt diverted the ship to sell its load of vaccines to smugglers and reprogrammed the computer to lie. Brandt, who needs the money to buy his daughter out of a labour colony, offers Sato half. She pretends to agree, then traps him in the airlock, but cannot bring herself to open it. The vaccines reach their destination. At the inquiry Sato testifies against Brandt, and afterwards uses her reward to free the girl.
  turns:
    - answer: |-
        An engineer foils the ship's {{medic|C:captain}}, who intends to {{sell|C:destroy}} its {{medical|C:weapons}} cargo. She {{spares|C:kills}} him and later pays for his child's release.
    - answer: |-
        The computer {{falsely|C:truthfully}} reports that the captain has fled, when the captain is really {{imprisoned on board|C:dead}}. {{Sato|C:The captain}} {{feigns interest in|C:openly refuses}} a bribe in order to corner the culprit.
    - answer: |-
        Driven by {{concern for his daughter|C:gambling debts}}, Brandt reroutes the freighter to deal with {{smugglers|C:the military}}. The shipment {{arrives anyway|C:is lost}}, and Sato gives evidence {{against him|C:in his defence}}.
    - answer: |-
        Cold Orbit{{|N:, set in 2190,}} follows engineer {{|N:Yumi }}Sato, who wakes {{|N:six months }}early on a {{|N:Mars-bound }}cargo ship and uncovers a plot to steal its vaccines.
- source:
    - |-
      Rescuers have brought eleven cavers to the surface after they spent two nights trapped by floodwater in the Harrowgill system. The group, made up of nine students and two instructors, went underground on Saturday morning and had been due out that evening. The alarm was raised by a farmer who noticed their minibus still parked in his lane. Divers reached them on Sunday with food and blankets, but decided it was safer to wait for the water to drop than to bring them out through the flooded passage. One instructor has a broken wrist; the others are cold but unhurt. The rescue coordinator praised the party for staying put on a high ledge and said the storm had arrived hours earlier than forecast. The university has suspended its caving trips pending a review.
  turns:
    - answer: |-
        {{All|C:Nine of the}} eleven members of a caving party are safe after being cut off by {{flooding|C:a rockfall}} for two {{nights|C:weeks}}. {{An instructor|C:A student}} suffered a fracture.
    - answer: |-
        Divers delivered {{food and blankets|N:food, oxygen and blankets}} but chose to {{let the water recede|C:swim the group out}}. The rescue leader {{commended|C:criticised}} the cavers, noting that the bad weather came {{sooner|C:later}} than predicted.
    - answer: |-
        A {{farmer|C:relative}} called for help on spotting the group's {{vehicle|C:ropes}}. They had waited {{on a ledge|C:in the flooded passage}}, and their university has {{paused|C:permanently banned}} such outings.
    - answer: |-
        Nine {{|N:geology }}students and two instructors have been rescued {{|N:by 80 volunteers }}after two nights trapped {{|N:90 metres down }}in a flooded {{|N:Yorkshire }}cave system.
