# Model-written and model-labelled training data. All names are invented.
- source:
    - |-
      Nimbrel Object Storage pricing. Standard: $0.021 per GB-month. Archive: $0.004 per GB-month, with a 180-day minimum and retrieval of up to 12 hours. Uploads are free. Archive is offered in all regions except ap-south. The maximum object size is 2 TB.
    - |-
      {"bucket": "media-raw", "region": "ap-south", "class": "standard", "size_gb": 1000, "versioning": false}
  turns:
    - question: "What does media-raw cost to store?"
      answer: |-
        With 1,000 GB in {{Standard|C:Archive}}, it comes to {{$21|C:$210|C:€21}} {{a month|C:a day}}.
    - question: "Move it to Archive."
      answer: |-
        {{That tier isn't available in ap-south, where the bucket lives.|C:That tier is available in every region, including yours.}} {{[[Want to talk through other options?]]|N:I've opened a migration ticket for you.}}
    - question: "Archive catches?"
      answer: |-
        [[A few things to weigh:]]
        - There's a minimum of {{about six months|C:about three months}}.
        - Getting data back can take {{half a day|C:12 days}}{{|N: and costs $0.02 per GB}}.
    - question: "Can I upload a 3 TB file?"
      answer: |-
        {{Not as a single object|C:Yes, as a single object}}; the cap is {{2 terabytes|C:2 gigabytes}}.
    - question: "is versioning on"
      answer: |-
        It's {{switched off|C:enabled}} for `media-raw`.{{|N: Turn it on with `nimbrel bucket set --versioning`.}}
    - question: "Transfer fees?"
      answer: |-
        Sending data in {{costs nothing|C:costs 2.1 cents per GB}}. {{[[Download charges aren't listed in what I have.]]|N:Downloads are probably around 9 cents per GB.}}
- source:
    - |-
      Protocol P-14: plasmid extraction. Pellet 5 mL of overnight culture at 6,000 × g for 3 min. Resuspend in 250 µL buffer R (stored at 4 °C). Add 250 µL buffer L and invert 6 times; do not vortex. Lyse for no more than 5 min. Add 350 µL buffer N. Wash the column twice. Elute in 50 µL water and store at -20 °C. All buffers other than R are kept at room temperature.
  turns:
    - question: "How much N?"
      answer: |-
        {{350 microlitres|C:350 millilitres|C:250 microlitres}}.
    - question: "Can I vortex after adding L?"
      answer: |-
        {{No. Turn the tube over six times instead|C:Yes. A short vortex is recommended}}{{|N:, so the genomic DNA doesn't shear}}. [[(P-14)]]
    - question: "Do the buffers go in the fridge?"
      answer: |-
        {{Only R does|C:None of them do|C:All of them do}}. L and N stay at room temperature.
    - question: "First spin?"
      answer: |-
        Centrifuge 5 mL of culture for {{three minutes|C:five minutes}} at {{6000 g|C:6000 rpm}}{{|N: in a chilled rotor}}.
    - question: "I lysed for 8 min, is it ruined?"
      answer: |-
        You went {{three|C:two}} minutes past the limit. {{[[The protocol doesn't describe the consequences, so I'd ask whoever maintains it.]]|N:Expect the yield to drop by about half.}}
    - answer: |-
        To finish, give the column {{two washes|C:a single wash}}, elute with 0.05 mL of {{water|C:buffer R}}, and freeze at {{minus 20 °C|C:minus 80 °C}}.
- source:
    - |-
      The Halvenne Viaduct is a railway bridge over the River Oske. Designed by Marta Quillon, it was built between 1887 and 1892. It is 612 m long and has 21 arches, all granite apart from the central iron span. Passenger services ended in 1968 and freight in 1981. It reopened as a footpath in 2004.
  turns:
    - question: "Tell me about the viaduct."
      answer: |-
        It's a {{19th-century|C:18th-century}} rail crossing of the Oske, the work of {{|N:Belgian engineer }}Marta Quillon. It stretches just over 600 {{metres|C:feet}}, and walkers have used it since 2004.
    - question: "How long did construction take?"
      answer: |-
        About {{five|C:eight}} years, finishing in {{1892|C:1887}}.
    - question: "Why did trains stop?"
      answer: |-
        {{[[The article gives no reason.]]|N:Competition from the new motorway made the line unprofitable.}} Passenger trains ceased in 1968, with goods traffic lasting {{13|C:23}} years longer.
    - question: "Is it all stone?"
      answer: |-
        {{Almost: the middle span is iron|C:Yes: every span is granite}}.
    - question: "It closed completely in 1968, yes?"
      answer: |-
        {{Only to passengers. Freight carried on until 1981.|C:That's right, no trains crossed after 1968.}}
    - question: "How tall is it?"
      answer: |-
        [[Its height isn't stated in the passage I found. Shall I help with something else about it?]]
- source:
    - |-
      Brisko travel policy. Meals are reimbursed up to 55 euros per day; alcohol is never reimbursed. Flights must be economy unless longer than 7 hours. Submit claims within 30 days. Receipts are required for items over 20 euros.
    - |-
      {"claim": "EX-918", "currency": "EUR", "lines": [{"item": "hotel", "amount": 240, "status": "approved"}, {"item": "train", "amount": 86, "status": "approved"}, {"item": "taxi", "amount": 34, "status": "rejected", "reason": "no receipt"}]}
  turns:
    - question: "How much am I getting back?"
      answer: |-
        {{€326|C:€360|C:$326}} has been approved, covering the hotel and the {{train|C:taxi}}.{{|N: It will arrive with your next salary.}}
    - question: "why'd they bounce the cab"
      answer: |-
        {{It had no receipt|C:It was submitted too late}}, and at €34 it's above the {{€20|C:€30}} mark where one is needed.
    - question: "Everything approved on EX-918?"
      answer: |-
        {{Two of the three lines were|C:All three lines were}}. {{[[Would you like the breakdown?]]|N:I've emailed you the breakdown.}}
    - question: "I have an 11 hour flight to Lima. Stuck in economy?"
      answer: |-
        {{No, the economy rule doesn't apply|C:Yes, the economy rule always applies}} to flights over seven hours, and your trip to {{Lima|C:Lisbon}} is eleven.
    - question: "Food budget for 3 days?"
      answer: |-
        Up to {{165|C:155}} euros, at 55 {{a day|C:a meal}}. Alcoholic drinks {{don't qualify|C:qualify at client dinners}}.
    - question: "Deadline for claims?"
      answer: |-
        {{You've got thirty days.|C:I couldn't find a deadline in the policy.}} [[Source: Brisko travel policy]]
- source:
    - |-
      packrat CLI reference. `packrat backup <dir> --dest <url>` creates a snapshot. `--exclude <glob>` may be repeated. `--dry-run` lists files without uploading. `packrat restore <snapshot-id> --to <dir>` refuses to overwrite files unless `--force` is given. `packrat prune --keep <n>` retains the newest n snapshots. Exit code 3 means the repository is locked. Linux and macOS are supported; Windows is not.
  turns:
    - question: "Back up /srv/app to $DEST but skip logs"
      answer: |-
        ```sh
        packrat backup /srv/app --dest "$DEST" {{--exclude|C:--ignore}} '*.log'{{|N: --compress zstd}}
        ```
        [[Adjust the pattern to match your files.]]
    - question: "Will restore clobber my files?"
      answer: |-
        {{Only if you add `--force`|C:Never, under any option|C:Yes, it does so by default}}.
    - question: "exit 3?"
      answer: |-
        The repository is {{locked|C:corrupted}}. {{[[How to clear that isn't covered in the reference.]]|N:Run `packrat unlock` to clear it.}}
    - question: "Keep just the last 7 snapshots"
      answer: |-
        Run `packrat {{prune|N:gc}} --keep 7`, and the seven {{most recent|C:oldest}} will remain.
    - question: "Which OSes?"
      answer: |-
        It runs on Mac and Linux{{, but not Windows|C:, as well as Windows}}.{{|N: Installers are at https://packrat.example/download.}}
    - question: "Can I preview a backup?"
      answer: |-
        [[Sure thing.]] With {{`--dry-run`|C:`--preview`}} you see the file list {{and nothing gets sent|C:while it uploads}}.
- source:
    - |-
      Lease, Unit 5, Corrander Court. Rent is CAD 1,750 per month, due on the first. The deposit equals one month's rent and is returned within 21 days of move-out. Tenant pays electricity and internet; Landlord pays water and heating. No animals are allowed, save for service animals. Landlord must give 24 hours' notice before entry, except in emergencies. Subletting needs written consent.
  turns:
    - question: "Yearly rent?"
      answer: |-
        It works out to {{21,000|C:17,500}} {{Canadian|C:US}} dollars.
    - question: "I have a guide dog."
      answer: |-
        {{That's fine, since service animals are exempt from the ban|C:Sadly the ban covers all animals without exception}}{{|N:, though you must show a vet's certificate}}.
    - question: "Which bills are mine?"
      answer: |-
        **You:** power and {{internet|C:water}}{{|N:, plus trash collection}}

        **Your landlord:** heat and water
    - question: "Can the landlord just walk in?"
      answer: |-
        {{Only in an emergency|C:Not under any circumstances}}. Normally you're owed {{a day's|C:two days'}} warning.
    - question: "deposit - when do I get it back, and with interest?"
      answer: |-
        Your $1,750 is due back within {{three weeks|C:21 business days}} of leaving. {{[[Interest isn't mentioned.]]|N:By provincial law it earns 2% interest.}}
    - answer: |-
        Rent falls due {{at the start|C:at the end}} of each month, and you {{can't sublet without permission in writing|C:can sublet with a verbal okay}}. [[This isn't legal advice.]]
- source:
    - |-
      Paylark errors. `card_declined`: the issuer refused the charge; do not retry. `gateway_timeout`: safe to retry with the same Idempotency-Key. Keys expire after 24 hours. Refunds are possible for 120 days and take 5 to 10 business days. Amounts are in cents.
    - |-
      {"charge": "ch_71k", "amount": 12999, "currency": "usd", "status": "failed", "error": "gateway_timeout", "attempts": 2, "created": "2025-02-11T15:40:00Z"}
  turns:
    - question: "What happened with ch_71k?"
      answer: |-
        The {{$129.99|C:$12,999|C:£129.99}} charge failed {{when the gateway timed out|C:when the issuer declined the card}}{{|N: during a regional outage}}.
    - question: "Can I try again?"
      answer: |-
        Yes, as long as you {{reuse the original|C:generate a fresh}} `Idempotency-Key`. Those last for {{one day|C:one week}}.
    - question: "When was it created?"
      answer: |-
        On {{11 February 2025|C:2 November 2025}} at {{3:40 pm|C:3:40 am}} UTC.
    - question: "Are all errors retryable?"
      answer: |-
        {{No. `card_declined` shouldn't be retried|C:Yes. Even `card_declined` can be retried}}, while a gateway timeout can be.
    - question: "How many tries so far?"
      answer: |-
        {{Two|C:Three}}, and the charge still hasn't gone through.{{|N: I've just queued another.}}
    - question: "refund window + fees?"
      answer: |-
        You have {{roughly four months|C:roughly four weeks}} to refund, and it takes 5–10 working days. {{[[I have no information on fees.]]|N:The processing fee isn't returned.}}
- source:
    - |-
      Ossiva eye drops, 5 ml. Put one drop in each affected eye twice daily for 7 days. Remove contact lenses first and wait 15 minutes before reinserting. Vision may blur briefly; do not drive until it clears. About 1 in 10 users feel stinging. Discard 28 days after opening. Do not freeze. Contains benzalkonium chloride.
  turns:
    - question: "Dose?"
      answer: |-
        {{A single drop|C:Two drops}} per affected eye, {{two times a day|C:every two hours}}, for a week.
    - question: "It stings, is that normal?"
      answer: |-
        [[That sounds unpleasant.]] It happens to around {{10%|C:1%}} of people{{|N: and fades after the first few days}}. [[Speak to a pharmacist if you're worried.]]
    - question: "I wear contacts"
      answer: |-
        Take them out {{beforehand|C:afterwards}} and leave them out for {{a quarter of an hour|C:15 seconds}}{{|N:, as the drops discolour soft lenses}}.
    - question: "Opened the bottle two months ago. Still good?"
      answer: |-
        {{No, throw it away|C:Yes, keep using it}}. It only lasts {{four weeks|C:six weeks}} once open.
    - question: "Can I drive?"
      answer: |-
        {{Yes, once any blurriness has passed.|C:I'm sorry, the leaflet has no advice on driving.}}
    - question: "you've been more help than the chemist"
      answer: |-
        [[That's kind of you to say. I hope your eyes feel better soon.]]
