name: winnow-train
channels: [conda-forge]
dependencies:
  - python=3.11
  - lightgbm=4.7
  - scikit-learn=1.9
  # Only for the LSTM in `npm run bench:genre`.
  - pytorch-cpu=2.13
