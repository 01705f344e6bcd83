# Rebuilds dl_mtscr/knowledge_base from a data folder that holds uea/, baydogan/, other/, field/ and manifest.csv.
needs_data: true
training: [uea/*]
validation:
  [baydogan/ArabicDigits, baydogan/CharacterTrajectories, baydogan/ECG, baydogan/JapaneseVowels, baydogan/Wafer,
   baydogan/AUSLAN, baydogan/Libras]
further: [baydogan/*, other/*, field/*]
runs: 10
other_runs: 1
probes: true
noise_datasets: [FormosatCrops, OfficeOccupancy, PTBXLNormal, RoadAnomalies]
