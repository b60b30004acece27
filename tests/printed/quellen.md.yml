# Geschrieben von rechenweg-check --accept. Bitte nicht von Hand ändern.
'{{ hand.intercept.exact_result }}': a \approx 3{,}41
'{{ hand.intercept.result }}': a \approx 3{,}35
