# Copy this into .gitlab-ci.yml in your mod's repository, and set the CI/CD variable AIPROF_URL to
# the address that aiprof is cloned from. Settings come from the mod's aiprof.toml.
aiprof:
  image: maven:3.9-eclipse-temurin-17
  variables:
    MAVEN_OPTS: -Dmaven.repo.local=$CI_PROJECT_DIR/.m2
  cache:
    key: aiprof
    paths: [.m2]
  script:
    # aiprof passes over hidden folders, so its own examples are not checked with the mod.
    - git clone --depth 1 "$AIPROF_URL" .aiprof
    # Exit code 1 means findings. The last line fails the job for those, and shows them in the log.
    - .aiprof/aiprof validate --format gitlab > code-quality.json || test $? -eq 1
    - .aiprof/aiprof validate
  artifacts:
    when: always
    reports:
      codequality: code-quality.json
