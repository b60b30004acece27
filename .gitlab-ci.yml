# Tests every change, and publishes the default branch to GitLab Pages if its tests pass.
default:
  image: python:3.12

test:
  stage: test
  script:
    - scripts/test

pages:
  stage: deploy
  needs: [test]
  rules:
    - if: $CI_COMMIT_BRANCH == $CI_DEFAULT_BRANCH
  script:
    - pip install uv
    - SITE_URL="${SITE_URL:-$CI_PAGES_URL}" uv run --frozen mkdocs build --strict --site-dir public
  artifacts:
    paths: [public]
