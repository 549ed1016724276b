- id: aiprof
  name: aiprof validate
  description: Check the AI profiles and level scripts of an Oni mod. The first run builds aiprof, which needs JDK 17 or later and Maven.
  entry: aiprof validate
  language: script
  # Profiles refer to each other, so the whole mod is checked, even when a commit only deletes a file.
  pass_filenames: false
  always_run: true
