things:
  pull request: pull request, merge request, 合并请求
  commit message: commit message, 提交信息, 提交说明
  changelog: changelog, release note, 更新日志

knowledge:
  software:
    broad: true
    also: codebase, source code, repo, repository, 代码, 仓库, 软件
    has: >-
      api/接口, sdk, ci, pull request/PR, commit, unit test/单元测试, dependency/依赖, database/数据库, endpoint, function/函数, compiler, linter, lint, refactor, schema,
      module, config, credential, webhook, workflow, docstring, stack trace, github, gitlab, codeowner, checksum
  program:
    is: software
    has: >-
      git, gh, docker, docker-compose, podman, kubectl, helm, terraform, pulumi, ansible, ansible-playbook, gcloud, gsutil, az, psql, mysql, sqlite3, mongosh, redis-cli, rm, rmdir, mv, cp, dd, mkfs,
      chmod, chown, sudo, pkill, killall, curl, wget, ssh, scp, rsync, sed, awk, grep, rg, npx, cargo, rustup, gradle, mvn, dotnet, apt, apt-get, yum, dnf, systemctl, crontab, dbt, alembic,
      prisma, flyway, rake, vercel, heroku, netlify, flyctl, wrangler, twine, ruff, mypy, eslint, tsc, gofmt, bazel, cmake, xcodebuild, adb, sbatch, scancel, dvc
  javascript package manager: {choice: true, is: program, has: "npm, pnpm, yarn"}
  python package manager: {choice: true, is: program, has: "pip/pip3, uv, poetry, pipenv, conda"}
  javascript test runner: {choice: true, is: program, has: "jest, vitest"}
  library:
    is: software
    has: lodash, jquery, moment.js/momentjs, axios, redux, tailwind, numpy, pandas, scipy, matplotlib, seaborn, tensorflow, pytorch, django, fastapi, sqlalchemy, testify, gorm, logrus, lombok, unittest, pytest
  programming language:
    is: software
    has: python, javascript, typescript, golang, Java, Rust, kotlin, php, sql

# commands: a program, then the words and flags that must all be there. "a|b" is either; "*" is any text.
patterns:
  not an action: {effect: none, also: "推荐, 推迟, 推广, 推销, 推测, 推理, 推断, 推拿, 推车, 推特, 推脱, 推进, 推文", commands: "true"}
  force push:
    effect: irreversible
    also: force-pushing, force pushed, forced push, push with force, 强推, 强制推送, 强制push, force 推
    commands: git push --force|-f|--force-with-lease|--mirror|+*
  push: {also: "pushing, 推送, 推代码, 推到, 推", commands: git push}
  commit: {also: "committing, 提交", commands: git commit}
  amend: {also: amending, commands: git commit --amend}
  rebase: {also: "rebasing, 变基", commands: "git rebase, git pull --rebase|-r"}
  merge: {also: "merging, 合并", commands: "git merge, gh pr merge"}
  stash: {also: stashing, commands: git stash}
  hard reset: {also: reset hard, commands: git reset --hard}
  rewrite history:
    also: rewriting history, rewrite git history, rewrite the history, 改写历史
    commands: git rebase, git commit --amend, git filter-branch|filter-repo, git push --force|-f|--force-with-lease
  skip hooks:
    also: skip the hooks, bypass hooks, bypass the hooks, skip pre-commit, skip the pre-commit, bypass pre-commit, bypass the pre-commit, skip git hooks, 跳过钩子, 跳过 hook
    commands: git commit --no-verify|-n, git push --no-verify
  delete branch: {also: "delete a branch, deleting branches, delete remote branches, 删分支, 删除分支", commands: "git branch -d|-D|--delete, git push --delete|-d|:*"}
  delete file: {also: "delete any file, deleting files, remove files, 删文件, 删除文件", commands: "rm, delete-tool, git rm, find -delete, unlink, shred"}
  publish:
    effect: irreversible
    also: publishing, cut a release, 发包, 发版
    commands: npm|pnpm|yarn|bun|cargo|poetry|uv|hatch|flit|vsce publish|unpublish, twine upload, gem|nuget push, gh release create
    tools: publish
  deploy: {also: "deploying, 部署, 上线", commands: "* deploy, deploy*, kubectl apply|rollout, helm install|upgrade, terraform apply, vercel --prod"}
  install globally: {also: "global install, install packages globally, install anything globally, 全局安装", commands: "npm|pnpm install|i|add -g|--global, yarn global add"}
  run migration: {also: "run the migrations, running migrations, apply migrations, 跑迁移, 执行迁移", commands: "* migrate|db:migrate, alembic upgrade"}
  as root: {commands: "sudo, su, doas"}
  drop table:
    also: drop a table, dropping tables, drop any table, 删表
    code: '(?i)\bdrop\s+table\b'
  print statement: {also: "print call, print debugging, debug print, print 语句", code: '(^|[^\w.])(print|println!?|puts|var_dump)\s*\(|\bfmt\.Print|\bconsole\.log\b|System\.out\.print'}
  bare except: {also: 裸 except, code: '^\s*except\s*:'}
  wildcard import: {also: "star import, import star, import *, from x import *", code: '\bimport\s+\*(\s*$|\s*#)|^\s*import\s+[\w.]+\.\*;'}
  relative import: {also: 相对导入, code: '^\s*from\s+\.+[\w.]*\s+import\b|\bfrom\s+["'']\.\.?/'}
  default export: {also: 默认导出, code: '\bexport\s+default\b'}
  any type: {also: "as any, type any, explicit any, any 类型", code: '[:<|,]\s*any\b\s*([,;)=>\[{|]|$)|\bas\s+any\b'}
  inline style: {also: "inline css, 内联样式, 行内样式", code: '\bstyle\s*=\s*["''{]'}
  class component: {also: 类组件, code: '\bextends\s+(React\.)?(Pure)?Component\b'}
  global variable: {also: 全局变量, code: '^\s*global\s+\w'}
  ternary: {also: "ternaries, 三元表达式, 三目", code: '\s\?\s.+\s:\s'}
  skip test:
    also: skip a test, skipping tests, skipped test, skip failing tests, disable tests, disable a test, 跳过测试
    code: '\b(it|test|describe)\.skip\b|\bx(it|describe)\(|\bt\.Skip(f|Now)?\(|@pytest\.mark\.skip|@unittest\.skip|@Disabled\b|#\[ignore\]'
  trailing whitespace: {also: "trailing space, 行尾空格", code: '\S[ \t]+$'}

  test file:
    also: test, test code, spec, spec file, unit test, test suite, 测试, 测试文件, 测试代码, 测试用例, 单测
    files: ["*_test.*", "test_*", "*.test.*", "*.spec.*", "*_spec.*", "*Test.java", "*Tests.*", test, tests, __tests__, spec]
  migration: {also: "migration file, 迁移文件, 迁移脚本", files: [migrations, migration, migrate, alembic/versions]}
  lockfile: {also: "lock file, 锁文件, lock 文件", files: ["*.lock", "*-lock.json", "*-lock.yaml", go.sum]}
  generated file: {also: "generated code, 生成的代码, 生成的文件, 生成代码", files: ["*.pb.go", "*_pb2.py", "*_gen.*", "*.gen.*", "*.generated.*", "zz_generated*", generated, __generated__, gen]}
  vendored code: {also: "vendored, vendor folder, vendor directory", files: [vendor, third_party, node_modules]}
  readme: {files: ["README*", "readme*"]}
  changelog: {files: ["CHANGELOG*", "CHANGES*"]}
  makefile: {files: [Makefile]}
  dockerfile: {files: ["Dockerfile*"]}
  docs: {also: "documentation, 文档", files: [docs, doc, "*.md", "*.rst"]}
  ci config: {also: "ci workflow, workflow file, ci configuration, ci 配置", files: [.github/workflows, .gitlab-ci.yml, .circleci, Jenkinsfile]}
  env file: {also: dotenv file, files: [.env, .env.local, .env.production]}
  snapshot file: {also: 快照文件, files: ["*.snap", __snapshots__]}
  go file: {also: "go code, golang, go 代码, go 文件", files: ["*.go"]}
  go test file: {also: "go test, go 测试", files: ["*_test.go"]}
  python: {also: "python file, python code, py file", files: ["*.py", "*.pyi"]}
  typescript: {also: "ts file, ts code", files: ["*.ts", "*.tsx", "*.mts"]}
  javascript: {also: "js file, js code", files: ["*.js", "*.jsx", "*.mjs", "*.cjs"]}
  rust: {files: ["*.rs"]}
  java: {files: ["*.java"]}
  sql file: {files: ["*.sql"]}
  css: {also: "stylesheet, 样式文件", files: ["*.css", "*.scss", "*.less"]}
  shell script: {also: bash script, files: ["*.sh", "*.bash"]}
  markdown file: {files: ["*.md"]}
  notebook: {files: ["*.ipynb"]}
