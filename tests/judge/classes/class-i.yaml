# Model-written and model-labelled, without sight of the grammar.

- id: r9-helpdesk-calls
  problem:
    model: poisson
    data: [3, 7, 4, 6, 2, 5, 8, 5]
    find: {quiet: P(X = 0)}
    ask: [interval]
  lines:
  - [3+7+4+6+2+5+8+5 = 40, correct]
  - [l = 40 ln(lam) - 8 lam + c, correct]
  - [l' = 40/lam - 8 = 0, correct]
  - [lam = 40/8 = 5, correct]
  - ['check: 40/5 - 8 = 0 ok', correct]
  - [l'' = -40/25 = -1.6 at lam = 5, correct]
  - [se = 1/sqrt(1.6) = 0.791, correct]
  - ['95% CI = 5 +- 1.96*0.791 = (3.45, 6.55)', correct]
  - [quiet = e^-5 = 0.00674, correct]
  answer_correct: true
- id: r9-free-throws
  problem:
    model: bernoulli
    data:
      summary: {n: 80, sum(x): 52}
    test: {p: 0.5}
  lines:
  - [L = p^52 (1-p)^28, correct]
  - [lnL = 52lnp + 28ln(1-p), correct]
  - [52/p = 28/(1-p), correct]
  - [52 - 52p = 28p, correct]
  - [p = 52/80 = .65, correct]
  - [l(.65) = 52 ln .65 + 28 ln .35 = -51.80, correct]
  - [l(.5) = 80 ln .5 = -55.45, correct]
  - [LR stat = 2(55.45 - 51.80) = 7.3, correct]
  - [7.3 > 3.84 so reject H0, correct]
  answer_correct: true
- id: r9-bus-waits
  problem:
    model: exponential
    data: [4.2, 1.3, 7.8, 2.6, 9.1]
    find: {mean_wait: 1/lambda, over_ten: P(X > 10)}
  lines:
  - [total = 4.2+1.3+7.8+2.6+9.1 = 25, correct]
  - [L = lambda^5 e^(-25lambda), correct]
  - [l = 5ln(lambda) - 25lambda, correct]
  - [dl = 5/lambda - 25, correct]
  - [5 = 25lambda so lambda = 0.2, correct]
  - [l'' = -5/lambda^2 = -5/0.04 = -125 < 0, correct]
  - [mean_wait = 1/0.2 = 5, correct]
  - [P(X>10) = e^(-0.2*10) = e^-2 = 0.135, correct]
  answer_correct: true
- id: r9-bulbs-added-wrong
  problem:
    model: exponential-mean
    data: [120, 340, 85, 410, 245]
    find: {lasts: P(X > 300)}
  lines:
  - [sum x = 120+340+85+410+245 = 1100, mistake]
  - [l = -5 ln theta - 1100/theta, follows]
  - [l' = -5/theta + 1100/theta^2, follows]
  - [5 theta = 1100, follows]
  - [theta = 220, follows]
  - [lasts = exp(-300/220) = 0.256, follows]
  answer_correct: false
- id: r9-bags-of-flour
  problem:
    model: normal
    data: [498, 503, 501, 495, 508]
    ask: [information]
  lines:
  - [xbar = 2505/5 = 501, correct]
  - [mu = 501, correct]
  - [now the deviations, comment]
  - [SS = 9 + 4 + 0 + 36 + 49 = 98, correct]
  - [let v = sigma^2, correct]
  - [l = -2.5 ln(2 pi v) - (98 + 5(501 - mu)^2)/(2v), correct]
  - [-5/(2v) + 98/(2v^2) = 0, correct]
  - [v = 98/5 = 19.6, correct]
  - [sigma = sqrt(19.6) = 4.43, correct]
  - [se(mu) = 4.43/sqrt5 = 1.98, correct]
  answer_correct: true
- id: r9-reaction-times-divisor
  problem:
    model: normal
    data: [21, 25, 19, 27, 23, 29]
  lines:
  - [mu hat = 144/6 = 24, correct]
  - [sum x^2 = 441+625+361+729+529+841 = 3526, correct]
  - [Sxx = 3526 - 6*24^2 = 70, correct]
  - [sigma^2 hat = 70/5 = 14, mistake, variance-n-minus-1]
  - [sigma hat = sqrt14 = 3.74, follows]
  answer_correct: false
- id: r9-known-sd-interval
  problem:
    model: normal
    known: {sigma: 3}
    data:
      summary: {n: 36, mean(x): 72.4}
    ask: [information, interval]
  lines:
  - [l' = 36(72.4 - mu)/9, correct]
  - [= 4(72.4 - mu), correct]
  - [mu = 72.4, correct]
  - [l'' = -4, correct]
  - [I = n/sigma^2 = 36/9 = 4, correct]
  - [SE = 3/6 = 0.5, correct]
  - [1.96*0.5 = 0.98, correct]
  - [lower = 72.4 - 0.98 = 71.42, correct]
  - [upper = 72.4 + 0.98 = 73.38, correct]
  answer_correct: true
- id: r9-driving-tests
  problem:
    model: geometric
    data: [2, 1, 4, 3, 1, 5, 2]
    find: {first_two: P(X <= 2)}
  lines:
  - ['n = 7, sum = 18', correct]
  - [let q = 1-p, correct]
  - [L = p^7 q^11, correct]
  - [l = 7 ln p + 11 ln q, correct]
  - [l' = 7/p - 11/q, correct]
  - [7q = 11p, correct]
  - [p = 7/18 = 0.389, correct]
  - ['plug back in: 7/(7/18) - 11/(11/18) = 18 - 18 = 0', correct]
  - [first_two = 1 - (11/18)^2 = 0.627, correct]
  answer_correct: true
- id: r9-darts-chain-rule
  problem:
    model: geometric-failures
    data: [3, 0, 5, 2, 6]
  lines:
  - [L = p^5 (1-p)^16, correct]
  - [l = 5 log p + 16 log(1-p), correct]
  - [l' = 5/p + 16/(1-p), mistake, chain-rule-sign]
  - [5(1-p) + 16p = 0, follows]
  - [5 + 11p = 0, follows]
  - [hmm that looks odd, comment]
  answer_correct: false
- id: r9-egg-boxes
  problem:
    model: binomial
    known: {m: 6}
    data: [1, 0, 2, 0, 1, 3, 0, 1, 0, 1]
    find: {clean_box: P(X = 0)}
    ask: [interval]
  lines:
  - [10*6 = 60 eggs, correct]
  - [l = 9 ln p + 51 ln(1-p) + const, correct]
  - [l' = 9/p - 51/(1-p) = (9 - 60p)/(p(1-p)), correct]
  - [phat = 9/60 = 0.15, correct]
  - [se = sqrt(.15*.85/60) = 0.0461, correct]
  - [0.15 ± 1.96(0.0461), correct]
  - ['CI: 0.060 to 0.240', correct]
  - [clean_box = 0.85^6 = 0.377, correct]
  answer_correct: true
- id: r9-power-density
  problem:
    model:
      density: theta x^(theta - 1)
      support: 0 < x < 1
      parameters: {theta: theta > 0}
    data: [0.4, 0.7, 0.9, 0.6, 0.8]
    find: {mean: 'E[X]'}
  lines:
  - [0.4*0.7*0.9*0.6*0.8 = 0.12096, correct]
  - [L = theta^5 * 0.12096^(theta-1), correct]
  - [ln 0.12096 = -2.1123, correct]
  - [l = 5 ln theta - 2.1123(theta - 1), correct]
  - [l' = 5/theta - 2.1123, correct]
  - [theta = 5/2.1123 = 2.367, correct]
  - [l'' = -5/theta^2 which is negative so its a max, correct]
  - ['E[X] = theta/(theta+1) = 2.367/3.367 = 0.703', correct]
  answer_correct: true
- id: r9-theta-plus-one
  problem:
    model:
      density: (theta + 1) x^theta
      support: 0 < x < 1
      parameters: {theta: theta > -1}
    data: [0.5, 0.8, 0.9, 0.75]
  lines:
  - [S = sum ln x = -1.3093, correct]
  - [l = 4 ln(theta+1) + theta S, correct]
  - [l' = 4/(theta+1) + S, correct]
  - [theta + 1 = 4/1.3093 = 3.055, correct]
  - [theta = 4.055, mistake]
  - [done, comment]
  answer_correct: false
- id: r9-gamma-two-written-out
  problem:
    model:
      density: x e^(-x/theta)/theta^2
      support: x > 0
      parameters: {theta: theta > 0}
    data: [3.1, 5.4, 2.2, 7.3]
    ask: [information]
  lines:
  - [sum x = 18, correct]
  - [l = sum ln x - 18/theta - 8 ln theta, correct]
  - [l' = 18/theta^2 - 8/theta, correct]
  - [times through by theta^2, comment]
  - [18 - 8theta = 0, correct]
  - [theta = 2.25, correct]
  - [l'' = -36/theta^3 + 8/theta^2, correct]
  - [l''(2.25) = -3.160 + 1.580 = -1.58, correct]
  - [I = 8/2.25^2 = 1.58, correct]
  - [s.e. = 1/sqrt(1.58) = 0.80, correct]
  answer_correct: true
- id: r9-wave-heights
  problem:
    model: rayleigh
    data: [1.5, 2.5, 2, 3, 1]
  lines:
  - [sum x^2 = 2.25 + 6.25 + 4 + 9 + 1 = 22.5, correct]
  - [put t = sigma^2, correct]
  - [l = -5 ln t - 22.5/(2t) + C, correct]
  - [dl/dt = -5/t + 11.25/t^2, correct]
  - [t = 11.25/5 = 2.25, correct]
  - [so sigma = 1.5, correct]
  - [check -5/2.25 + 11.25/2.25^2 = 0, correct]
  answer_correct: true
- id: r9-wind-squared-total
  problem:
    model:
      density: 2 theta x e^(-theta x^2)
      support: x > 0
      parameters: {theta: theta > 0}
    data: [1, 2, 2, 3]
    find: {strong: P(X > 2)}
  lines:
  - [l = n ln 2 + n ln theta + sum ln x - theta sum x^2, correct]
  - [l' = n/theta - sum x^2, correct]
  - [theta = n/sum x^2, correct]
  - [sum x^2 = 8^2 = 64, mistake, square-of-sum]
  - [theta = 4/64 = 0.0625, follows]
  - [strong = e^(-0.0625*4) = 0.779, follows]
  answer_correct: false
- id: r9-claims-pareto
  problem:
    model: pareto
    known: {m: 2}
    data: [2.5, 4, 3.2, 8, 2.2]
    find: {big: P(X > 10)}
  lines:
  - [l = 5 ln alpha + 5 alpha ln 2 - (alpha+1) sum ln x, correct]
  - [sum ln x = ln(563.2) = 6.3336, correct]
  - [5 ln 2 = 3.4657, correct]
  - [l' = 5/alpha + 3.4657 - 6.3336, correct]
  - [5/alpha = 2.868, correct]
  - [alpha = 1.743, correct]
  - [se = alpha/sqrt(n) = 1.743/2.236 = 0.78, correct]
  - [big = (2/10)^1.743 = 0.060, correct]
  answer_correct: true
- id: r9-tickets-uniform
  problem:
    model: uniform
    data: [3.4, 8.1, 5.9, 1.2, 7.5, 6.6]
    find: {middle: median}
    ask: [moments, bias]
  lines:
  - [L = 1/theta^6 for theta >= 8.1, correct]
  - [l' = -6/theta < 0, correct]
  - [so no point setting it to zero, comment]
  - [theta = max x = 8.1, correct]
  - [middle = 8.1/2 = 4.05, correct]
  - [xbar = 32.7/6 = 5.45, correct]
  - [method of moments gives 2*5.45 = 10.9, correct]
  - [bias = -theta/7 = -8.1/7 = -1.157, correct]
  answer_correct: true
- id: r9-uniform-twice-mean
  problem:
    model: uniform
    data: [2, 9, 7, 6]
    find: {small: P(X < 3)}
  lines:
  - [L = theta^-4, correct]
  - [xbar = 24/4 = 6, correct]
  - [theta hat = 2*6 = 12, mistake, moments-estimator]
  - [small = 3/12 = 0.25, follows]
  answer_correct: false
- id: r9-blood-groups
  problem:
    model:
      probabilities: {MM: theta^2, MN: 2 theta (1-theta), NN: (1-theta)^2}
      parameters: {theta: 0 <= theta <= 1}
    data:
      counts: {MM: 38, MN: 44, NN: 18}
    find: {hetero: 2 theta (1-theta)}
  lines:
  - [2*38 + 44 = 120, correct]
  - [2*18 + 44 = 80, correct]
  - [l = 120 ln theta + 80 ln(1-theta) + 44 ln 2, correct]
  - [l' = 120/theta - 80/(1-theta), correct]
  - [theta = 120/200 = 0.6, correct]
  - [-l''(0.6) = 120/0.36 + 80/0.16 = 333.3 + 500 = 833.3, correct]
  - [SE = sqrt(1/833.3) = 0.0346, correct]
  - [hetero = 2(.6)(.4) = .48, correct]
  answer_correct: true
- id: r9-maize-linkage
  problem:
    model:
      probabilities: {A: (2+theta)/4, B: (1-theta)/4, C: (1-theta)/4, D: theta/4}
      parameters: {theta: 0 < theta < 1}
    data:
      counts: {A: 60, B: 12, C: 13, D: 15}
  lines:
  - [l = 60 ln(2+theta) + 25 ln(1-theta) + 15 ln theta + c, correct]
  - [60/(2+theta) - 25/(1-theta) + 15/theta = 0, correct]
  - [60theta(1-theta) - 25theta(2+theta) + 15(2+theta)(1-theta) = 0, correct]
  - [100theta^2 + 5theta - 30 = 0, correct]
  - [disc = 25 + 12000 = 12025, correct]
  - [sqrt(12025) = 109.66, correct]
  - [theta = (-5 + 109.66)/200 = 0.523, correct]
  answer_correct: true
- id: r9-goals-table
  problem:
    model: poisson
    data:
      counts: {0: 12, 1: 18, 2: 11, 3: 6, 4: 3}
    find: {scores: P(X >= 1)}
    test: {lambda: 1}
  lines:
  - [n = 12+18+11+6+3 = 50, correct]
  - [sum x = 0*12 + 1*18 + 2*11 + 3*6 + 4*3 = 70, correct]
  - [l' = 70/λ - 50, correct]
  - [λ = 70/50 = 1.4, correct]
  - [scores = 1 - e^-1.4 = 1 - 0.2466 = 0.7534, correct]
  - [W = 2(70 ln 1.4 - 50*0.4) = 7.106, correct]
  - [p value = 0.0077, correct]
  answer_correct: true
- id: r9-typos-se-no-root
  problem:
    model: poisson
    data:
      summary: {n: 25, sum(x): 90}
    ask: [interval]
  lines:
  - [l = 90 log lambda - 25 lambda, correct]
  - [lambda = 90/25 = 3.6, correct]
  - [I = 25/3.6 = 6.944, correct]
  - [se = 1/6.944 = 0.144, mistake]
  - [CI = 3.6 +/- 1.96*0.144, follows]
  - ['= (3.32, 3.88)', follows]
  answer_correct: true
- id: r9-remission
  problem:
    model: exponential
    data:
      values: [5, 8, 12, 3, 12, 10]
      event: [1, 1, 0, 1, 0, 1]
    find: {half: median}
  lines:
  - [d = 4, correct]
  - [T = 5+8+12+3+12+10 = 50, correct]
  - [l = d ln lambda - lambda T, correct]
  - [l' = 4/lambda - 50, correct]
  - [lambda = d/T = 0.08, correct]
  - [se = 0.08/sqrt(4) = 0.04, correct]
  - [half = ln2/0.08 = 8.66, correct]
  answer_correct: true
- id: r9-pumps-censored
  problem:
    model: exponential
    data:
      values: [14, 20, 6, 20, 15]
      event: [1, 0, 1, 0, 1]
    find: {life: 1/lambda}
  lines:
  - [14+20+6+20+15 = 75, correct]
  - [l = 5 ln lambda - 75 lambda, mistake, censored-as-observed]
  - [l' = 5/lambda - 75, follows]
  - [lambda = 5/75 = 0.0667, follows]
  - [life = 75/5 = 15, follows]
  answer_correct: false
- id: r9-three-meters
  problem:
    model: normal
    known:
      sigma: [0.5, 1, 2]
    data: [10.2, 11, 9]
  lines:
  - ['w1 = 1/0.25 = 4, w2 = 1, w3 = 1/4', correct]
  - [l = -2(10.2-mu)^2 - 0.5(11-mu)^2 - 0.125(9-mu)^2 + c, correct]
  - [l' = 4(10.2-mu) + (11-mu) + 0.25(9-mu), correct]
  - [= 54.05 - 5.25mu, correct]
  - [mu = 54.05/5.25 = 10.295, correct]
  - [l'' = -5.25 so max, correct]
  - [se = 1/sqrt(5.25) = 0.436, correct]
  answer_correct: true
- id: r9-two-scales-weights
  problem:
    model: normal
    known:
      sigma: [2, 4]
    data: [50, 56]
  lines:
  - [mu = (50/2 + 56/4)/(1/2 + 1/4), mistake, wrong-weights]
  - [= 39/0.75, follows]
  - [= 52, follows]
  answer_correct: false
- id: r9-revision-hours
  problem:
    model: linear-regression
    data:
      values: [3, 5, 4, 8, 10]
      predictors:
        x: [1, 2, 3, 4, 5]
    find: {at_six: beta0 + 6 beta1}
  lines:
  - ['xbar = 3, ybar = 30/5 = 6', correct]
  - [sum xy = 3 + 10 + 12 + 32 + 50 = 107, correct]
  - [Sxy = 107 - 5*3*6 = 17, correct]
  - [Sxx = 55 - 45 = 10, correct]
  - [b1 = 17/10 = 1.7, correct]
  - [b0 = 6 - 1.7*3 = 0.9, correct]
  - [RSS = 0.4^2 + 0.7^2 + 2^2 + 0.3^2 + 0.6^2 = 5.1, correct]
  - [sigma^2 = 5.1/5 = 1.02, correct]
  - [at_six = 0.9 + 1.7*6 = 11.1, correct]
  answer_correct: true
- id: r9-spring-through-origin
  problem:
    model: linear-regression
    known: {sigma2: 0.25}
    data:
      values: [2.1, 3.9, 6.2, 7.8]
      predictors:
        x: [1, 2, 3, 4]
      intercept: false
  lines:
  - [sum xy = 2.1 + 7.8 + 18.6 + 31.2 = 59.7, correct]
  - [sum x^2 = 30, correct]
  - [l' = (59.7 - 30 beta1)/0.25, correct]
  - [slope = 59.7/30 = 1.99, correct]
  - [beta1 = 1.99, correct]
  - [l'' = -30/0.25 = -120, correct]
  - [se(beta1) = 0.5/sqrt(30) = 0.0913, correct]
  answer_correct: true
- id: r9-fertiliser-intercept
  problem:
    model: linear-regression
    data:
      values: [4, 7, 8, 13]
      predictors:
        x: [0, 2, 4, 6]
    find: {at_five: beta0 + 5 beta1}
  lines:
  - [mean x = 3 and mean y = 8, correct]
  - [Sxx = 9+1+1+9 = 20, correct]
  - [Sxy = (-3)(-4) + (-1)(-1) + 0 + 3*5 = 28, correct]
  - [beta1 = 28/20 = 1.4, correct]
  - [beta0 = 8 + 1.4*3 = 12.2, mistake]
  - [at_five = 12.2 + 7 = 19.2, follows]
  answer_correct: false
- id: r9-price-normal-equations
  problem:
    model: linear-regression
    data:
      values: [9, 8, 4, 3]
      predictors:
        x: [1, 2, 3, 4]
  lines:
  - ['sum x = 10, sum y = 24, sum x^2 = 30, sum xy = 49', correct]
  - [4 beta0 + 10 beta1 = 24, correct]
  - [10 beta0 + 30 beta1 = 49, correct]
  - [beta1 = (4*49 - 10*24)/(4*30 - 100) = -44/20 = -2.2, correct]
  - [beta0 = (24 + 22)/4 = 11.5, correct]
  - [yhat = 11.5 - 2.2x, correct]
  - [RSS = .09 + .81 + .81 + .09 = 1.8, correct]
  - [sigma2 hat = 1.8/(4-2) = 0.9, mistake, variance-n-minus-1]
  answer_correct: false
- id: r9-bowl-three-steps
  problem:
    minimise: x^2 - 6x + 11
    descent:
      start: {x: 1}
      rate: 0.25
      steps: 3
  lines:
  - [f' = 2x - 6, correct]
  - [f'(1) = -4, correct]
  - [x1 = 1 - 0.25*(-4) = 2, correct]
  - [f'(2) = -2, correct]
  - [x2 = 2 + 0.5 = 2.5, correct]
  - [x3 = 2.5 - .25(2*2.5 - 6) = 2.75, correct]
  - [f(2.75) = 2.0625, correct]
  answer_correct: true
- id: r9-two-weights-descent
  problem:
    minimise: (a - 1)^2 + 2(b + 2)^2
    descent:
      start: {a: 3, b: 0}
      rate: 0.1
      steps: 2
  lines:
  - ['df/da = 2(a-1), df/db = 4(b+2)', correct]
  - ['grad at (3,0) = (4, 8)', correct]
  - [a1 = 3 - 0.4 = 2.6, correct]
  - [b1 = 0 - 0.8 = -0.8, correct]
  - [go again, comment]
  - [a2 = 2.6 - 0.1*3.2 = 2.28, correct]
  - [b2 = -0.8 - 0.1*4.8 = -1.28, correct]
  - ['f(2.28, -1.28) = 1.6384 + 1.0368 = 2.6752', correct]
  answer_correct: true
- id: r9-uphill-by-hand
  problem:
    minimise: 2w^2 - 4w + 5
    descent:
      start: {w: 3}
      rate: 0.1
      steps: 2
  lines:
  - [f' = 4w - 4, correct]
  - [f'(3) = 12 - 4 = 8, correct]
  - [w1 = 3 + 0.1*8 = 3.8, mistake, ascent-for-descent]
  - [f'(3.8) = 11.2, correct]
  - [w2 = 3.8 - 0.1*11.2 = 2.68, follows]
  answer_correct: false
- id: r9-poisson-descent
  problem:
    model: poisson
    data: [2, 4, 1, 5]
    descent:
      start: {lambda: 2}
      rate: 0.2
      steps: 2
  lines:
  - [nll = 4 lambda - 12 ln lambda + const, correct]
  - [f' = 4 - 12/lambda, correct]
  - [f'(2) = 4 - 6 = -2, correct]
  - [lambda_1 = 2 - 0.2(-2) = 2.4, correct]
  - [f'(2.4) = 4 - 5 = -1, correct]
  - [lambda_2 = 2.4 + 0.2 = 2.6, correct]
  answer_correct: true
- id: r9-coin-descent-slip
  problem:
    model: bernoulli
    data: [1, 1, 0, 1, 1, 0, 1, 1]
    descent:
      start: {p: 0.5}
      rate: 0.01
      steps: 2
  lines:
  - [f = -6 ln p - 2 ln(1-p), correct]
  - [f' = -6/p + 2/(1-p), correct]
  - [f'(0.5) = -12 + 4 = -8, correct]
  - [p1 = 0.5 + 0.01*8 = 0.508, mistake]
  - [f'(0.508) = -7.746, correct]
  - [p2 = 0.508 + 0.01*7.746 = 0.585, follows]
  answer_correct: false
- id: r9-profit-peak
  problem: {maximise: 40q - 2q^2 - 50}
  lines:
  - [f' = 40 - 4q, correct]
  - [4q = 40, correct]
  - [q = 10, correct]
  - [f'' = -4 < 0 => max, correct]
  - [f(10) = 400 - 200 - 50 = 150, correct]
  answer_correct: true
- id: r9-incomes-lognormal
  problem:
    model: lognormal
    data: [2, 5, 10, 20]
    find: {typical: median}
  lines:
  - ['ln2 = 0.693, ln5 = 1.609, ln10 = 2.303, ln20 = 2.996', correct]
  - [mu = (0.693 + 1.609 + 2.303 + 2.996)/4 = 1.900, correct]
  - [sum (ln x)^2 = 17.347, correct]
  - [sigma^2 = 17.347/4 - 1.9002^2 = 0.726, correct]
  - [sigma = 0.852, correct]
  - [typical = e^1.900 = 6.69, correct]
  answer_correct: true
- id: r9-errors-laplace
  problem:
    model: laplace
    data: [4, -1, 2, 9, 3]
  lines:
  - [put them in order first, comment]
  - [mu = median = 3, correct]
  - [sum |x - 3| = 1 + 4 + 1 + 6 + 0 = 12, correct]
  - ['l(3, b) = -5 ln(2b) - 12/b', correct]
  - [-5/b + 12/b^2 = 0, correct]
  - [b = 12/5 = 2.4, correct]
  answer_correct: true
- id: r9-delivery-shift
  problem:
    model: shifted-exponential
    data: [12, 15, 11, 19, 13]
    find: {average: 'E[X]'}
  lines:
  - [l = 5 ln lambda - lambda(70 - 5 theta), correct]
  - [dl/dtheta = 5 lambda > 0, correct]
  - [theta = smallest x = 11, correct]
  - [70 - 55 = 15, correct]
  - [5/lambda - 15 = 0, correct]
  - [lambda = 1/3, correct]
  - [average = 11 + 3 = 14, correct]
  answer_correct: true
- id: r9-sales-calls
  problem:
    model: negative-binomial
    known: {r: 3}
    data: [5, 9, 4, 10]
    ask: [interval]
  lines:
  - [nr = 4*3 = 12, correct]
  - [L ∝ p^12 (1-p)^28, correct]
  - [score = 12/p - 28/(1-p), correct]
  - [12 = 40p, correct]
  - [p = .3, correct]
  - [info = 12/.09 + 28/.49 = 190.48, correct]
  - [var = 1/190.48 = 0.00525, correct]
  - [se = 0.0725, correct]
  - ['wald interval (0.158, 0.442)', correct]
  answer_correct: true
- id: r9-rainfall-gamma
  problem:
    model: gamma
    known: {alpha: 3}
    data: [4, 7.5, 6, 9.5, 3]
    find: {mean: 3/beta}
  lines:
  - [l = 15 ln beta - 30 beta + stuff without beta, correct]
  - [l' = 15/beta - 30, correct]
  - [beta = 3/xbar = 3/6 = 0.5, correct]
  - [l'(0.5) = 30 - 30 = 0 ✓, correct]
  - [se(beta) = 0.5/sqrt15 = 0.129, correct]
  - [mean = 3/.5 = 6, correct]
  - ['delta method: se(mean) = (3/0.5^2)*0.129 = 1.55', correct]
  answer_correct: true
- id: r9-bearings-weibull
  problem:
    model: weibull
    known: {k: 2}
    data: [3, 5, 4, 6]
    find: {survive: P(X > 5)}
  lines:
  - [9 + 25 + 16 + 36 = 86, correct]
  - [l = -8 ln lambda - 86/lambda^2 + c, correct]
  - [l' = -8/lambda + 172/lambda^3, correct]
  - [8 lambda^2 = 172, correct]
  - [lambda^2 = 21.5, correct]
  - [lambda = 4.637, correct]
  - [survive = exp(-25/21.5) = 0.313, correct]
  answer_correct: true
- id: r9-lomax-missing-n
  problem:
    model:
      density: theta/(1 + x)^(theta + 1)
      support: x > 0
      parameters: {theta: theta > 0}
    data: [0.5, 1, 3, 0.25]
  lines:
  - [A = sum ln(1+x) = ln 15 = 2.708, correct]
  - [l = ln theta - (theta+1)A, mistake, missing-n]
  - [l' = 1/theta - A, follows]
  - [theta = 1/A, follows]
  - [= 1/2.708 = 0.369, follows]
  answer_correct: false
- id: r9-cdf-tail
  problem:
    model:
      cdf: 1 - x^(-theta)
      support: x > 1
      parameters: {theta: theta > 0}
    data:
      summary: {n: 20, sum(log(x)): 8}
    test: {theta: 2}
  lines:
  - [f(x) = theta x^(-theta-1), correct]
  - [l = 20 ln theta - 8(theta + 1), correct]
  - [20/theta = 8, correct]
  - [theta = 2.5, correct]
  - [l(2.5) = 18.326 - 28 = -9.674, correct]
  - [l(2) = 13.863 - 24 = -10.137, correct]
  - [2(l(2.5) - l(2)) = 0.926, correct]
  - ['0.926 < 3.84, dont reject', correct]
  answer_correct: true
- id: r9-test-no-two
  problem:
    model: exponential
    data:
      summary: {n: 30, sum(x): 20}
    test: {lambda: 1}
  lines:
  - [l = 30 ln lambda - 20 lambda, correct]
  - [lambda hat = 30/20 = 1.5, correct]
  - [l(1.5) = 12.164 - 30 = -17.836, correct]
  - [l(1) = -20, correct]
  - [test statistic = -17.836 + 20 = 2.164, mistake]
  - [p-value = 0.141, follows]
  answer_correct: true
- id: r9-two-counters
  problem:
    samples:
    - model: poisson
      data: [3, 5, 4]
    - model:
        density: (2 lambda)^x e^(-2 lambda)/x!
        support: x = 0, 1, 2, ...
        parameters: {lambda: lambda > 0}
      data: [9, 7]
  lines:
  - [l = 12 ln lambda - 3 lambda + 16 ln(2 lambda) - 4 lambda + c, correct]
  - [l' = 28/lambda - 7, correct]
  - [lambda = 28/7 = 4, correct]
  - [l''(4) = -28/16 = -1.75, correct]
  - [std error = 1/sqrt(1.75) = .756, correct]
  answer_correct: true
- id: r9-grouped-batteries
  problem:
    model: exponential
    data:
      intervals:
      - [0, 5, 20]
      - [5, 10, 12]
      - [10, inf, 8]
  lines:
  - [let u = e^(-5 lambda), correct]
  - [L = (1-u)^20 (u - u^2)^12 (u^2)^8, correct]
  - [l = 32 ln(1-u) + 28 ln u, correct]
  - [28/u = 32/(1-u), correct]
  - [u = 28/60 = 0.4667, correct]
  - [-5 lambda = ln 0.4667 = -0.762, correct]
  - [lambda = 0.152, correct]
  answer_correct: true
- id: r9-litters-truncated
  problem:
    model: zero-truncated-poisson
    data:
      summary: {n: 40, sum(x): 100}
  lines:
  - [l = 100 ln lam - 40 lam - 40 ln(1 - e^-lam) + c, correct]
  - [lam/(1 - e^-lam) = 2.5, correct]
  - [cant rearrange this so trying values, comment]
  - [2/(1 - e^-2) = 2.313, correct]
  - [2.2/(1 - e^-2.2) = 2.474, correct]
  - [2.25/(1 - e^-2.25) = 2.515, correct]
  - [lam ≈ 2.23, correct]
  answer_correct: true
- id: r9-two-step-density
  problem:
    model:
      density:
      - {when: 0 < x < 1, is: theta}
      - {when: 1 <= x < 2, is: 1 - theta}
      support: 0 < x < 2
      parameters: {theta: 0 < theta < 1}
    data: [0.3, 1.4, 0.8, 1.9, 1.1, 0.6, 1.5, 1.2]
    find: {mean: 'E[X]'}
  lines:
  - [k = 3, correct]
  - [L = theta^k (1-theta)^(8-k), correct]
  - [l' = 3/theta - 5/(1-theta), correct]
  - [theta = k/n = 3/8 = 0.375, correct]
  - ['E[X] = 0.5theta + 1.5(1-theta) = 1.5 - theta', correct]
  - [mean = 1.5 - 0.375 = 1.125, correct]
  answer_correct: true
- id: r9-survey-capped
  problem:
    model: bernoulli
    data:
      summary: {n: 50, sum(x): 16}
    constraints: [p <= 1/4]
  lines:
  - [l = 16 ln p + 34 ln(1-p), correct]
  - [16/50 = 0.32 > 0.25, correct]
  - [l'(0.25) = 64 - 45.33 = 18.67 > 0, correct]
  - [so go to the edge, comment]
  - [p = 0.25, correct]
  answer_correct: true
- id: r9-canteen-choices
  problem:
    model: categorical
    data:
      counts: {soup: 14, pasta: 35, salad: 21}
    find: {cold_to_soup: p_salad/p_soup}
  lines:
  - [n = 14 + 35 + 21 = 70, correct]
  - [l = 14 ln p_soup + 35 ln p_pasta + 21 ln p_salad, correct]
  - [p_soup = 14/70 = 0.2, correct]
  - [p_pasta = 35/70 = 0.5, correct]
  - [p_salad = 1 - 0.2 - 0.5 = 0.3, correct]
  - [cold_to_soup = 0.3/0.2 = 1.5, correct]
  answer_correct: true
- id: r9-treated-logistic
  problem:
    model: logistic-regression
    data:
      values: [1, 0, 0, 0, 1, 1, 1, 0, 0]
      predictors:
        x: [0, 0, 0, 0, 1, 1, 1, 1, 1]
    find: {odds_ratio: exp(beta1)}
  lines:
  - [e^beta0/(1 + e^beta0) = 1/4, correct]
  - [e^beta0 = 1/3, correct]
  - [beta0 = ln(1/3) = -1.099, correct]
  - [beta0 + beta1 = ln(3/2) = 0.405, correct]
  - [beta1 = 0.405 + 1.099 = 1.504, correct]
  - [odds ratio = 1.5*3 = 4.5, correct]
  - [se(beta1) = sqrt(1 + 1/3 + 1/3 + 1/2) = 1.47, correct]
  answer_correct: true
- id: r9-repairs-flipped
  problem:
    model: exponential
    data: [0.5, 3, 2.5, 4, 1.5, 3.5]
    find: {quick: P(X < 1)}
  lines:
  - [l = 6 ln lambda - 15 lambda, correct]
  - [l' = 6/lambda - 15 = 0, correct]
  - [lambda = 15/6 = 2.5, mistake, rate-mean-swapped]
  - [quick = 1 - e^-2.5 = 0.918, follows]
  - ['seems high?', comment]
  answer_correct: false
- id: r9-caught-by-checking
  problem:
    model: binomial
    known: {m: 5}
    data: [2, 4, 3, 3, 1, 5]
  lines:
  - [l = 18 ln p + 12 ln(1-p) + c, correct]
  - [18(1-p) = 12p, correct]
  - [18 - p = 12p, mistake]
  - [p = 18/13, follows]
  - ['thats impossible, let me redo the brackets', comment]
  - [18 - 18p = 12p, correct]
  - [p = 18/30 = 0.6, correct]
  - [check 18/0.6 = 30 and 12/0.4 = 30, correct]
  answer_correct: true
