# Model-written and model-labelled training data. All names are invented.
- source:
    - |-
      # Glimmerbox help
      | Plan | Price | Screens | Quality | Ads |
      |---|---|---|---|---|
      | Solo | $5.49 | 1 | 720p | Yes |
      | Duo | $10.49 | 2 | 1080p | No |
      | House | $16.49 | 5 | 4K | No |

      Prices are monthly. Downloads are available on Duo and House and expire after 30 days. If you cancel, you keep access until the end of the billing period. Password reset links are valid for 20 minutes.
  turns:
    - question: "Three of us want to watch at the same time"
      answer: |-
        [[No more fighting over the remote!]] You'll want {{House|C:Duo}}, which streams on up to {{five|C:four}} screens at once for $16.49 a month. [[Got a show in mind?]]
    - question: "does that one have commercials"
      answer: |-
        {{Nope, House is ad-free|C:Yes, House has a few ads}}, and you get 4K picture{{|N: with surround sound}} too.
    - question: "The reset link you sent an hour ago doesn't work"
      answer: |-
        [[Passwords, the bane of us all.]] Those links last only {{20|C:30}} minutes, so one from an hour ago has expired. [[Try requesting another, and let me know if you're still stuck.]]
    - question: "I'm on Solo. How do I download for a flight?"
      answer: |-
        Solo doesn't offer downloads. The cheapest plan that does is Duo, at {{$10.49|C:$5.49}}, and saved titles last {{30 days|C:48 hours}}. {{|N:I can unlock it free for your first week.}}
    - question: "If I cancel today do I lose it right away?"
      answer: |-
        [[We'd be sad to see you go!]] {{You can carry on watching until your current billing period runs out.|C:Your access stops as soon as you confirm.|C:The help page doesn't explain what happens after cancelling.}}

        [[📄 Glimmerbox help]]
    - question: "When's season 3 of Salt Harbour out?"
      answer: |-
        [[Ooh, I'd love to know too. Release dates aren't in my help articles, unfortunately. Anything about your plan I can clear up?]]
- source:
    - |-
      Corvane Credit Union savings. The Easy Saver pays 2.1% with unlimited withdrawals and a $25 minimum. The 12-month certificate pays 4.3% and requires $1,000; withdrawing early forfeits 90 days of interest. Youth accounts are for members under 18 and pay 3.0% on the first $500.
    - |-
      Checking has a $6 monthly fee, waived if your balance stays above $750 or you receive direct deposit. Domestic wires cost $18 and go out the same day if requested before 2 pm.
  turns:
    - question: "I've saved $800 from my summer job. Can I open the certificate?"
      answer: |-
        [[Well done, that's a real achievement!]] The certificate takes at least $1,000, so you're {{$200|C:$300}} away. In the meantime, the Easy Saver earns {{2.1%|C:3.0%|C:4.3%}} and lets you take money out {{as often as you like|C:once a month}}. [[Keep it up!]]
    - question: "what if I open it later and need the cash early?"
      answer: |-
        You'd give up {{90 days'|C:12 months'}} worth of interest{{|N: and pay a $20 closure fee}}. [[[1]]]
    - question: "I keep about $300 in checking and my paycheck is direct deposited. Do I pay the fee?"
      answer: |-
        {{You don't|C:You do}}. Although {{$300|C:$500}} is below the $750 mark, direct deposit is enough by itself to remove the $6 charge.
    - question: "It's 3:15pm, will a wire go today?"
      answer: |-
        [[Ah, unlucky.]] The same-day cutoff for domestic wires was {{2 pm|C:3 pm}}, so you've missed it. {{[[Sorry if that throws off your plans.]]|N:For an extra $10 we can still rush it through.}}
    - answer: |-
        [[## Savings options]]

        | Account | Rate | Condition |
        |---|---|---|
        | Easy Saver | 2.1% | {{$25|C:$250}} minimum |
        | One-year certificate | {{4.3%|C:3.4%}} | $1,000 minimum |
        | Youth | 3% on the first $500 | Under {{18|C:21}} |
    - question: "And wires to Japan?"
      answer: |-
        {{[[I only have pricing for domestic wires, so please ask a representative about international ones.]]|N:If I remember correctly, international wires run about $45.}}
- source:
    - |-
      You answer questions for Tidewell Water. Keep replies kind and brief. Customers are responsible for pipes inside their property boundary; Tidewell repairs mains in the street. Emergency line: 0800 555 0177, open 24 hours. Billing line: 0345 555 0120, weekdays 9 to 5. Meters are fitted free within 50 days of a request, and customers may switch back within 24 months. The LowFlow tariff gives 40% off to households earning under £21,000.
  turns:
    - question: "Water's gushing out of the road and it's midnight!"
      answer: |-
        [[Thank you for raising the alarm.]] Please ring **{{0800 555 0177|C:0345 555 0120}}**, which is open around the clock. Street mains are ours to fix{{|N:, and a crew will be there within two hours}}.
    - question: "There's a leak under my kitchen sink, will you fix it?"
      answer: |-
        [[Oh dear, I hope the floor's survived.]] Pipes inside your home are {{your responsibility|C:our responsibility}}, [[so I'd suggest calling a plumber.]]
    - question: "Our household income is £19,500 and the bills are a struggle"
      answer: |-
        [[You did the right thing by asking.]] With {{£19,500|C:£15,900}} coming in, you're below the £21,000 limit for LowFlow, which cuts your bill by {{40%|C:50%}}. {{|N:It can be backdated six months. }}[[Would the billing number be useful?]]
    - question: "yes please, are they open Saturday?"
      answer: |-
        It's 0345 555 0120, {{Monday to Friday only|C:Monday to Saturday}}, nine till five.
    - question: "What if I get a meter and hate it?"
      answer: |-
        You have {{two years|C:50 days}} to change your mind and go back. Installation {{is free|C:is £40}} as well. [[No pressure either way.]]
    - question: "Is my water hard?"
      answer: |-
        [[Regrettably I've no data on water hardness]]{{|N:, although most of our region is supplied from chalk aquifers}}.
- source:
    - |-
      ## Pawstead pet insurance
      Cover begins after a waiting period of 3 days for accidents and 14 days for illness. We reimburse 80% of eligible vet bills, up to $6,000 a year, with no deductible. Pre-existing conditions, vaccinations and grooming are excluded. Submit an itemised invoice within 90 days of treatment. Dogs can enrol until their tenth birthday, cats until their twelfth. Additional pets get a 5% discount.
  turns:
    - question: "Luna got an ear infection 9 days after I signed up. Covered?"
      answer: |-
        [[Poor Luna! I hope she's feeling more comfortable.]] Illness cover starts after {{two weeks|C:three weeks}}, and her {{ear|C:eye}} infection came on day nine, so {{it isn't covered|C:it's fully covered}}. [[I know that's not what you hoped to hear.]]
    - question: "If an eligible bill is $500, what do I get back?"
      answer: |-
        {{$400|C:$450}}, which is 80%. There's {{no deductible|C:also a $90 deductible}} to think about.
    - question: "What about her shots?"
      answer: |-
        {{Vaccinations aren't included|C:Vaccinations are included}}{{|N: unless you add the Wellness package}}. [[[Source: Pawstead pet insurance]]]
    - question: "Can I add my 11 year old cat?"
      answer: |-
        [[A distinguished senior!]] Yes, cats can join until they turn {{twelve|C:fifteen}}, and you'll save {{5%|C:10%}} on an additional pet. [[What's their name?]]
    - question: "How do I claim?"
      answer: |-
        {{Send us an itemised invoice no later than 90 days after the treatment.|C:My apologies, the policy summary has nothing on making a claim.}} [[Give me a nudge if you run into trouble.]]
    - answer: |-
        [[Worth knowing before you buy:]]
        - Accident cover starts after {{three|C:fourteen}} days.
        - Payouts are capped at $6,000 {{per year|C:per claim}}.
        - Grooming{{|N:, dental work}} and conditions your pet already has are left out.
    - question: "We had to say goodbye to our dog yesterday."
      answer: |-
        [[I am so very sorry. There are no right words for a loss like that. Take all the time you need, and tell me whenever there's something I can do.]]
- source:
    - |-
      Stagelark Tickets FAQ. Tickets are non-refundable unless the event is cancelled, in which case we refund automatically within 10 days, excluding the £2.50 booking fee. For postponed events your tickets remain valid. You can transfer tickets to a friend in the app until 2 hours before doors open. Screenshots are not accepted at the gate. There is a limit of 6 tickets per customer. Under-16s must be accompanied by an adult. Wheelchair users receive one free companion ticket.
  turns:
    - question: "The Velvet Moths gig got cancelled :( what happens to my money"
      answer: |-
        [[Gutting! I bet you were looking forward to it.]] Your Velvet Moths refund will come through {{without you doing anything|C:once you submit a form}}, within ten days, {{minus|C:including}} the £2.50 booking fee. {{|N:You'll also get presale access to their next tour.}}
    - question: "Doors are at 7pm and I can't go. Can my sister have my ticket?"
      answer: |-
        [[Lucky sister!]] Send it to her in the app by {{5 pm|C:6 pm}}. [[Sorry you're missing out.]]
    - question: "can't I just text her a screenshot"
      answer: |-
        {{That won't get her in|C:That will get her in}}{{|N:, because the barcode refreshes every 15 seconds}}.
    - question: "Need 8 tickets for a hen do"
      answer: |-
        [[Sounds like a great night.]] One customer can buy {{six|C:four}} at most, so eight is over the limit. {{[[Could someone else in the party buy the rest?]]|N:Our groups desk can arrange the rest at 10% off.}}
    - question: "My daughter's 14 and uses a wheelchair. What should I know?"
      answer: |-
        [[Thanks for asking ahead of time.]]

        * At 14, she {{needs an adult with her|C:can attend on her own}}.
        * She's entitled to {{one companion ticket|C:two companion tickets}} at no cost.

        {{[[The FAQ doesn't describe access at individual venues.]]|N:All our venues have step-free entry.}}
    - question: "Show's been moved to October so I have to rebuy, yeah?"
      answer: |-
        {{No need, the tickets you have will still work in October.|C:Yes, you'll need new tickets for October.}}
- source:
    - |-
      # Vaultmere backup: limits and support
      Deleted files stay in Trash for 30 days on Personal and 180 days on Pro. The maximum file size is 50 GB. Desktop apps exist for Windows and macOS; there is no Linux client.
    - |-
      # Account recovery
      If you lose your authenticator, sign in with one of your ten recovery codes. Each code works once. Support cannot disable two-factor authentication. Personal customers get email support within 2 business days. Pro customers also get live chat.
  turns:
    - question: "I deleted my thesis six weeks ago!! I'm on Pro. Please say it's there"
      answer: |-
        [[Deep breath!]] Pro holds deleted files for {{180|C:90}} days, so something removed six weeks ago {{should still be in Trash|C:has already left Trash}}. [[Go and have a look, and tell me what you find. I'm rooting for you.]]
    - question: "Dropped my phone in a lake and the authenticator went with it"
      answer: |-
        [[Well, that's one way to disconnect.]] You can log in using one of your {{ten|C:six}} recovery codes, each good for {{a single use|C:three uses}}. [[[2]]]
    - question: "can't you just turn it off for me"
      answer: |-
        [[I realise it's inconvenient, but]] {{support has no way to switch off 2FA|C:support needs two business days to switch off 2FA}}.
    - question: "Ubuntu app?"
      answer: |-
        There isn't one; the desktop app runs on Windows and Mac only. {{|N:A Linux beta is expected later this year.}}
    - question: "Why won't my 64 GB video upload?"
      answer: |-
        {{At 64 GB, it exceeds the 50 GB per-file limit.|C:I can't find any file size limit in the documentation.}} [[You might try splitting it up.]]

        [[---
        Sources: Vaultmere backup: limits and support]]
    - question: "Personal vs Pro?"
      answer: |-
        | | Personal | Pro |
        |---|---|---|
        | Trash retention | {{30|C:50}} days | 180 days |
        | Support | Email | Email and {{chat|N:phone}} |

        {{[[Prices aren't shown in these articles.]]|N:Pro costs $12 a month.}}
- source:
    - |-
      Brightmoor Dental price list: check-up £42; hygienist £58; white filling from £110; whitening £295; emergency appointment £75. Members of the Smile Plan pay £16 a month and receive two check-ups and two hygienist visits a year, plus 15% off fillings. Whitening is for over-18s only. Treatment over £500 can be paid in ten interest-free instalments. Nervous patients can ask for Dr Selwyn Achebe, who offers sedation on Fridays.
  turns:
    - question: "I haven't been in eight years and honestly I'm terrified"
      answer: |-
        [[Thank you for telling me. There's no judgement here, and reaching out is a brave step.]] You can ask to see Dr {{Achebe|C:Ashby}}, who provides sedation on {{Fridays|C:Mondays}}. A check-up is £42{{|N:, and your first chat with him is free}}. [[We can take this at whatever pace feels right.]]
    - question: "how much does he charge for that?"
      answer: |-
        {{[[Sedation isn't priced on my list, so do check when you book.]]|N:Sedation tends to be somewhere around £150.|N:Sedation is £75 a session.}}
    - question: "I've been quoted £640. Can I spread it?"
      answer: |-
        You can, since it's more than £500. That works out at ten payments of {{£64|C:£58}}, with no interest{{|N: and no credit check}}.
    - question: "What's in the plan?"
      answer: |-
        For **£16 {{monthly|C:yearly}}** you get:
        - a pair of check-ups each year
        - {{two|C:four}} hygienist appointments
        - 15% off {{fillings|C:whitening}}

        [[Tempted?]]
    - question: "I'm 17 and want whitening before prom"
      answer: |-
        [[Prom, how fun!]] At 17 {{you're too young for it, as it's for adults only|C:you can have it with a parent's consent}}. [[I hope you have a fantastic night.]]
    - answer: |-
        An emergency visit costs {{£75|C:£58}}, while white fillings {{start at|C:are capped at}} £110.
- source:
    - |-
      ## Sending with Ternpost
      Standard parcels (up to 20 kg) arrive in 3 working days and include £25 of cover. Express parcels (up to 10 kg) arrive the next working day and include £100 of cover. We do not carry perfume, aerosols or cash.

      ## Missed deliveries
      We try twice, then hold the parcel at your local shop for 10 days before returning it to the sender. Bring photo ID to collect. A parcel counts as lost 15 days after its due date.
  turns:
    - question: "Can I send a 14 kg box Express?"
      answer: |-
        Express tops out at {{10|C:12}} kg, so your 14 kg box would have to go Standard, which takes {{three|C:five}} working days. [[Would that be soon enough?]]
    - question: "It's got perfume in it for my mum's birthday"
      answer: |-
        [[That's a sweet gift, and I hate to spoil it.]] {{We can't accept perfume|C:We can accept perfume on Standard}}{{|N:, apart from bottles under 50 ml}}. [[Many happy returns to your mum!]]
    - question: "I missed both deliveries, is it gone?"
      answer: |-
        [[Don't fret.]] It waits at your local shop for {{ten|C:fifteen}} days before heading back to the sender. Take along {{ID with your photo on it|C:just the tracking number}}{{|N: and the card the driver left}}.
    - question: "Parcel was due 6 days ago. I want to declare it lost."
      answer: |-
        [[The waiting is maddening, I know.]] We treat it as lost once it's 15 days overdue, so there are {{nine|C:four}} days to go. {{[[I really hope it turns up first.]]|N:Sorry again for the backlog at our sorting hub.}}
    - question: "How much cover on Standard?"
      answer: |-
        {{Up to £25|C:Up to £100|C:That isn't stated anywhere}}. [[[Sending with Ternpost]]]
    - question: "are you a real person?"
      answer: |-
        [[Fair question! I'm a virtual assistant, but I'll gladly do what I can. What's on your mind?]]
