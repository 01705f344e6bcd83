# `make docs` copies this beside the processed notebooks, so paths are relative to nbs/.
project:
  type: website
  output-dir: _docs

execute:
  enabled: false

format:
  html:
    theme: cosmo
    toc: true

website:
  title: dl-mtscr
  search: true
  sidebar:
    style: docked
    collapse-level: 1
    contents:
      - text: Overview
        href: index.ipynb
      - section: Tutorials
        contents: tutorials/*.ipynb
      - section: Reference
        contents: reference/*.ipynb
      - section: The paper, stage by stage
        contents: 0[0-5]_*.ipynb
      - section: The product
        contents:
          - 06_recommend.ipynb
          - 07_estimator.ipynb
          - 08_report.ipynb
          - 09_cli.ipynb
          - 10_package.ipynb
      - section: The parts
        contents:
          - auto: formats
          - dataset.ipynb
          - overlaps.ipynb
          - splits.ipynb
          - auto: candidates
          - auto: workers
          - auto: trials
          - auto: policies
          - auto: results
          - auto: estimator
          - measure.ipynb
          - experiment.ipynb
          - commands.ipynb
          - errors.ipynb
