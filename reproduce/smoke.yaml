# All six stages on data that comes with sktime, with a token amount of training. Its scores mean nothing.
training: [uea/BasicMotions, ucr/ItalyPowerDemand, ucr/UnitTest]
validation: [uea/JapaneseVowels]
recipe: {effort: 0.03, max_length: 20, kernels: 500}
runs: 2
