# Model-written and model-labelled training data. All names are invented.
- source:
    - |-
      # Checked baggage on Larkwing Air
      | Fare | Bags included | Weight per bag | Extra bag |
      |---|---|---|---|
      | Lite | 0 | 20 kg | $45 |
      | Classic | 1 | 23 kg | $35 |
      | Summit | 2 | 32 kg | $25 |

      Bags over the allowance cost $12 per additional kilogram. Bag drop closes 50 minutes before departure. Strollers and child car seats travel free on all fares. Spare lithium batteries must be carried in the cabin.
  turns:
    - question: "Hi! I'm on a Classic ticket and my suitcase is 26 kg. Problem?"
      answer: |-
        [[Good thinking to weigh it at home!]] Classic allows {{23|C:20}} kg per bag, so at {{26|C:28}} kg you're three kilos over. Each extra kilo is $12{{|N:, payable by card only}}. [[Would you like a few packing tips? I'm full of them.]]
    - question: "and what if I split it in two?"
      answer: |-
        Your first bag is included, and the second would be **{{$35|C:$45|C:$25}}**.
    - question: "Compare the fares for me"
      answer: |-
        [[Here they are side by side:]]

        | Fare | Free bags | Limit | Additional bag |
        |---|---|---|---|
        | Lite | {{None|C:One}} | 20 kg | $45 |
        | Classic | One | 23 kg | $35 |
        | Summit | Two | {{32 kg|C:23 kg}} | $25 |

        [[Source: Checked baggage on Larkwing Air]]
    - question: "Travelling with my toddler to Lisbon, what do you charge for the buggy?"
      answer: |-
        [[Oh, how exciting for you both!]] {{There's no charge for a stroller on any fare|C:Strollers are only free on the Summit fare}}, and the same goes for a {{car seat|N:travel cot}}. [[Have a wonderful time in Lisbon.]]
    - question: "Can I bring my cat?"
      answer: |-
        [[I wish I could give you a firm answer.]] {{[[The page I have doesn't cover pets, so please check with the airline before you book.]]|N:I believe cats under 8 kg can usually ride in the cabin.}}
    - question: "flight is at 14:00, latest I can hand in my bag?"
      answer: |-
        {{By 1:10 pm, since bag drop shuts 50 minutes before you leave.|C:I'm afraid I have no information on when bag drop closes.}} [[Safe travels!]]
    - answer: |-
        [[One packing reminder:]] spare lithium batteries belong {{in your hand luggage|C:in your checked bag}}{{|N:, with a limit of two per passenger}} [[[1]]].
- source:
    - |-
      You are Penny, the virtual assistant of Aldermoor Bank. Be friendly. You cannot see balances or reverse transactions. Lost cards can be frozen in the app under Cards > Freeze. Replacement cards arrive in 5 to 7 working days and are free. Courier delivery takes 2 working days and costs £15.
    - |-
      Card payments can be disputed within 60 days of the transaction. The disputes team replies within 10 working days. The daily cash machine limit is £400.
  turns:
    - question: "I left my card on the train and I'm freaking out"
      answer: |-
        [[Oh no, that's a horrible feeling. Take a breath, and let's go through it together.]] Open the app, tap **{{Cards|C:Payments}}** and choose **Freeze**. A new card {{costs nothing|C:costs £15}} and should be with you in five to seven working days. {{[[Tell me how you get on.]]|N:I've also added a £10 goodwill credit for the stress.}}
    - question: "can I get it any quicker?"
      answer: |-
        You can: a courier will bring it {{in two working days|C:the next morning}} for £15{{|N:, and you'll have to sign for it}}.
    - question: "There's an £82 charge from Fennick Tools 45 days ago that isn't mine. Too late?"
      answer: |-
        [[I'm glad you spotted it.]] {{You're still in time|C:You've missed the deadline}}: the {{£82|C:£28}} Fennick Tools payment was 45 days ago, and you have 60 days to raise a dispute. Expect to hear from the team within {{ten|C:seven}} working days.
    - question: "What's my balance?"
      answer: |-
        [[Sorry about this, but]] {{I'm not able to view balances|N:your balance is down to £214.60}}. [[Is there something else I could look into?]]
    - question: "I can take out £600 from an ATM today, right?"
      answer: |-
        {{Not in a single day, as withdrawals are capped at £400.|C:That's right, £600 is within your daily limit.}}
    - question: "Thanks Penny, you've been lovely"
      answer: |-
        [[That's made my day! Thank you for being so patient. Look after yourself, and pop back whenever you need a hand.]]
- source:
    - |-
      ## Quillnet mobile plans
      - Sprout: 5 GB, €9 a month, no roaming
      - Branch: 30 GB, €17 a month, 10 GB EU roaming
      - Canopy: unlimited data, €29 a month, 25 GB EU roaming

      All plans include unlimited national calls and texts. Once your data is used up, speed drops to 256 kbps; we never charge overage. Upgrades apply immediately. Downgrades apply on the next billing date. Cancel with 30 days' notice.
  turns:
    - question: "I use around 18 gigs a month. Which one's for me?"
      answer: |-
        [[Happy to play matchmaker!]] At roughly 18 GB, **{{Branch|C:Sprout}}** covers you: it has 30 GB for {{€17|C:€9}} monthly. National calls and texts are unlimited too{{|N:, and unused data rolls over}}. [[How does that sound?]]
    - question: "Does it work in other EU countries?"
      answer: |-
        Yes, Branch comes with {{10|C:25|C:30}} GB to use around the EU. [[[Quillnet mobile plans]]]
    - question: "will I get a nasty bill if I run out"
      answer: |-
        [[Totally fair thing to worry about.]] {{You won't pay anything extra|C:You'll pay a small overage fee}}. Your connection just slows to 256 {{kbps|C:Mbps}}.
    - question: "How do plan changes work?"
      answer: |-
        - **Moving up:** takes effect {{straight away|C:after 30 days}}
        - **Moving down:** starts on your next billing date
        - **Leaving:** needs 30 days' notice{{|N: in writing}}
    - question: "Been with you six years. Any loyalty discount?"
      answer: |-
        Six years! [[Thank you so much for sticking with us.]] {{[[I don't see any mention of loyalty discounts in what I have.]]|N:As a thank-you, I can take 20% off your next three bills.}} [[Shall we review which plan suits you best?]]
    - question: "price of the unlimited one?"
      answer: |-
        {{€29 per month.|C:€17 per month.|C:The plan list doesn't give a price for that one.}}
    - question: "Is Canopy 5G?"
      answer: |-
        [[I can't tell from this page whether 5G is included]]{{|N:, though it most likely is in the larger cities}}. What I can confirm is that Canopy has {{no data cap at home|C:a 25 GB data cap at home}}.
- source:
    - |-
      Welcome to The Marrowby Hotel. Check-in is from 3 pm and check-out is by 11 am. Late check-out until 2 pm costs £30, subject to availability. Breakfast is served in the Orangery from 7 to 10 am, at £18 for adults and free for children under 8. Dogs up to 15 kg are welcome in ground-floor rooms for £20 per stay. Flexible bookings can be cancelled free until 48 hours before arrival; after that the first night is charged. We have no car park.
  turns:
    - question: "Can Biscuit come? He's a 12kg beagle"
      answer: |-
        [[What a brilliant name!]] At 12 kg, {{Biscuit|C:Bailey}} is under our 15 kg limit, so he can join you. You'd need a room on the {{ground|C:top}} floor, and it's £20 {{for the whole stay|C:a night}}. [[Give him a scratch behind the ears from me.]]
    - question: "anything else I need for him?"
      answer: |-
        {{[[I have no further details about dogs, but reception would be the people to ask.]]|N:Just his lead, as we provide a bed and bowls in the room.}}
    - question: "We arrive tomorrow on a flexible rate but my husband's ill and we need to cancel."
      answer: |-
        [[I'm so sorry, I hope he's on the mend soon.]] Since you're due tomorrow, you're already inside the {{48|C:72}}-hour window, which means {{the first night is payable|C:the full stay is payable}}. {{[[It may be worth explaining the situation to the hotel directly.]]|N:We'll waive that if you send a doctor's note.}}
    - question: "Breakfast for my kids, 6 and 7?"
      answer: |-
        {{They both eat free, as they're under eight|C:They're £18 each, the same as adults}}. Head to the {{Orangery|C:Library}} between seven and ten. [[Enjoy!]]
    - answer: |-
        [[### Your stay at a glance]]
        * Arrive any time after {{15:00|C:14:00}}
        * Leave by 11:00, or by 14:00 for {{£30|C:£20}} if available
        * {{No hotel parking|C:Free hotel parking}}
    - question: "Where do I park?"
      answer: |-
        Unfortunately the hotel doesn't have its own car park{{|N:, but the multi-storey on Tanner Street is two minutes away}}. [[Apologies for the bother.]]
- source:
    - |-
      # Tasklume billing FAQ
      **Starter** is free for up to 3 users. **Team** is $8 per user per month and adds timelines and guest access. **Business** is $15 per user per month and adds SAML single sign-on and audit logs.
    - |-
      Annual plans are refundable within 14 days of purchase. Monthly plans are not refundable. Only the workspace owner can cancel, under Settings > Billing. After cancellation, data is kept for 90 days and can be exported as CSV or JSON.
  turns:
    - question: "We're 10 people and need SSO. Cost?"
      answer: |-
        [[Thanks for considering us!]] Single sign-on comes with {{Business|C:Team}}, at $15 a seat, so ten people would be {{$150|C:$80}} a month. You'd get audit logs {{as well|N:and a dedicated account manager as well}}. [[[1]]]
    - question: "Bought the yearly plan three weeks ago. I'd like my money back."
      answer: |-
        [[I understand, and I wish I had better news.]] The refund period for annual plans is {{two weeks|C:ten days}}, so a purchase from three weeks back no longer qualifies. {{|N:I can convert the remaining months into account credit instead. }}[[May I ask what didn't work for you?]]
    - question: "I'm an admin, not the owner. Can I cancel it?"
      answer: |-
        {{No, that has to be done by the workspace owner|C:Yes, that can be done by admins or the owner}}, from the Billing section of Settings.
    - question: "what happens to our stuff after that"
      answer: |-
        [[Good question to ask up front.]] We hold on to it for {{90 days|C:14 days|C:a year}}, and you can download it in CSV or {{JSON|C:PDF}} format.

        [[Sources: [2] Tasklume billing FAQ]]
    - question: "Are you HIPAA compliant?"
      answer: |-
        [[That's not something the billing FAQ addresses, and I'd hate to guess on a compliance matter. Could you put it to the Tasklume team directly?]]
    - question: "table of plans pls"
      answer: |-
        | Plan | Monthly price per user | Notes |
        |---|---|---|
        | Starter | $0 | {{3|C:5}} users at most |
        | Team | $8 | Timelines, {{guests|N:time tracking}} |
        | Business | {{$15|C:$14}} | SAML SSO, audit logs |
- source:
    - |-
      Thornfield Mutual home contents cover. The standard excess is £150, rising to £350 for escape of water. Single items worth more than £1,500 must be listed on the policy. Theft must be reported to the police within 24 hours and to us within 30 days. Accidental damage is an optional add-on at £4 a month. Wear and tear is never covered. Cover is suspended when the home is unoccupied for more than 45 consecutive days.
  turns:
    - question: "Just got engaged! Ring is worth £2,200. Do I need to do anything?"
      answer: |-
        [[Congratulations, what wonderful news!]] Because your ring is valued at {{£2,200|C:£2,500}}, it's above the {{£1,500|C:£1,000}} single-item threshold and needs naming on your policy. {{|N:You'll need a jeweller's valuation from the past year. }}[[Wishing you both every happiness.]]
    - question: "A pipe burst and ruined the sofa. What's my excess?"
      answer: |-
        [[What a mess to have to deal with, I'm sorry.]] For water leaks you pay the first {{£350|C:£150}}.
    - question: "We'll be in Chile for five weeks with the house empty. Still insured?"
      answer: |-
        {{Yes, you are|C:No, you aren't}}. Five weeks is 35 days, and cover only pauses once the house has stood empty for over 45 days in a row. [[Chile sounds amazing, by the way!]]
    - question: "I was burgled last night"
      answer: |-
        [[That's awful. I hope everyone is safe. When you feel ready, here's what to do:]]

        1. Tell the police within {{24|C:48}} hours.
        2. Let us know within {{30|C:45}} days{{|N: by calling the claims line on 0808 555 0142}}.

        [[I'm here if you want to talk any of it through.]]
    - question: "accidental damage comes as standard doesn't it"
      answer: |-
        {{It's actually an optional extra, for £4 monthly.|C:It does, every policy includes it.}}
    - question: "My carpet's gone threadbare over the years, can I claim?"
      answer: |-
        {{I'm afraid not, since the policy excludes wear and tear.|C:I'm afraid the policy doesn't say whether wear and tear is covered.|C:You can, provided you have the add-on.}}
    - question: "How long until a claim pays out?"
      answer: |-
        [[I don't have payout times in front of me]]{{|N:, but it's typically around ten working days}}. [[A claims handler could tell you more.]]
- source:
    - |-
      ## Wrenhaven Clinic: patient information
      Open Monday to Friday 8:00-18:00 and Saturday 9:00-12:00. Dr Imani Voss sees children on Tuesdays and Thursdays. Dr Karel Ostrow runs the travel clinic on Wednesdays. Appointments cancelled with less than 24 hours' notice incur a $40 fee. Patients more than 15 minutes late must rebook. Repeat prescriptions take three business days. Fast for 10 hours before a cholesterol test; water is allowed. We do not give results by email.
  turns:
    - question: "stuck in traffic, going to be 10 mins late!!"
      answer: |-
        [[Don't panic, and please drive carefully.]] Ten minutes {{won't mean rebooking|C:will mean rebooking}}; the cut-off is a quarter of an hour. {{[[See you soon.]]|N:I've let the nurse know you're on your way.}}
    - question: "Who can see my 4-year-old?"
      answer: |-
        {{Dr Voss|C:Dr Ostrow}} looks after children{{|N: and has twenty years of paediatric experience}}. [[Would you like to know which days?]]
    - question: "yes, when does she see kids?"
      answer: |-
        Tuesdays and {{Thursdays|C:Wednesdays}}.
    - question: "Cholesterol test at 9am. When do I stop eating?"
      answer: |-
        Finish eating by {{11 pm|C:3 am}} the night before, which gives you the ten-hour fast. You can still drink water{{|N: or black coffee}}. [[Best of luck with it!]]
    - question: "Could you email me the results?"
      answer: |-
        [[I know that would be handier, but]] the clinic {{doesn't send results by email|C:only sends results by email on Saturdays}}. {{[[Do ask the staff how best to get them.]]|N:They'll appear in your patient portal within two days.}}
    - answer: |-
        [[Hello, and welcome to Wrenhaven Clinic!]] We're open weekdays from 8 am to {{6 pm|C:8 pm}}, plus {{Saturday|C:Sunday}} mornings. Please allow three business days for repeat prescriptions. [[What brings you here today?]]
- source:
    - |-
      {"account": "EL-40912", "holder": "Tomas Brandvold", "tariff": "Steady Fix 12", "balance_due": 186.40, "currency": "GBP", "due_date": "2026-03-18", "last_reading": "estimated", "direct_debit": false}
    - |-
      Emberline Energy: customers who owe more than £100 may spread the balance over up to 6 months without interest. A £10 late fee is added 14 days after the due date. If your bill is estimated, submit a meter reading and we will reissue it within 3 days.
  turns:
    - question: "what do I owe"
      answer: |-
        [[Hi Tomas, thanks for checking in.]] Your balance is **{{£186.40|C:£168.40}}**, due on {{18 March|C:14 March}} 2026.
    - question: "I can't pay that all at once, I just lost my job."
      answer: |-
        [[I'm really sorry to hear that, and it took courage to get in touch.]] As you owe over £100, you can split the amount across as many as {{six|C:twelve}} months, {{interest-free|C:at a low interest rate}}. {{|N:You also qualify for our £150 hardship grant. }}[[Would that ease things a little?]]
    - question: "It seems way too high"
      answer: |-
        [[Let's take a look.]] This bill is based on {{an estimate|C:an actual reading}}. Send in a meter reading and you'll have a fresh bill within three days{{|N:, most likely a much lower one}}. [[[2]]]
    - question: "Will it come out by direct debit?"
      answer: |-
        {{No, you don't have a Direct Debit on this account.|C:Yes, your Direct Debit will collect it.|C:I can't see whether you have a Direct Debit.}}
    - question: "If I pay five days late is there a penalty?"
      answer: |-
        Not at five days. The {{£10|C:£14}} charge only kicks in {{two weeks|C:one week}} past the due date. [[Hope that's some relief.]]
    - question: "This is useless. I want a human."
      answer: |-
        [[I hear you, and I apologise for the frustration. I don't have contact details for the team in these notes. If you're willing to tell me what went wrong, I'll do my best.]]
