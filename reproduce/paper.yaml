# The paper's experiment, for a GPU server. The UEA 30 are downloaded; Baydogan's 13 come from the data folder.
needs_data: true
needs_gpu: true
training:
  [uea/ArticularyWordRecognition, uea/AtrialFibrillation, uea/BasicMotions, uea/CharacterTrajectories, uea/Cricket,
   uea/DuckDuckGeese, uea/EigenWorms, uea/Epilepsy, uea/ERing, uea/EthanolConcentration, uea/FaceDetection,
   uea/FingerMovements, uea/HandMovementDirection, uea/Handwriting, uea/Heartbeat, uea/InsectWingbeat,
   uea/JapaneseVowels, uea/Libras, uea/LSST, uea/MotorImagery, uea/NATOPS, uea/PEMS-SF, uea/PenDigits,
   uea/PhonemeSpectra, uea/RacketSports, uea/SelfRegulationSCP1, uea/SelfRegulationSCP2, uea/SpokenArabicDigits,
   uea/StandWalkJump, uea/UWaveGestureLibrary]
validation:
  [baydogan/ArabicDigits, baydogan/AUSLAN, baydogan/CharacterTrajectories, baydogan/CMUsubject16, baydogan/ECG,
   baydogan/JapaneseVowels, baydogan/KickvsPunch, baydogan/Libras, baydogan/NetFlow, baydogan/PEMS, baydogan/UWave,
   baydogan/Wafer, baydogan/WalkvsRun]
dropped: [EigenWorms, MotorImagery]  # The paper ran out of memory on these; the extended experiment has them
runs: 10
other_runs: 10
recipe:  # What we assume of tsai's tutorial; nbs/candidates/recipe.ipynb explains each setting
  scale: false
  max_length: null
  max_tokens: null
  max_separate_channels: null
  steps: 0
  min_epochs: 100
  batch: 64
  learning_rate: 0.001
  label_smoothing: 0.0
  weight_decay: 0.01
  mixed_precision: false
  kernels: 10000
  version: 1
