patterns:
  pipe to shell:
    also: pipe curl, piping curl, pipe curl into a shell, pipe curl to bash, pipe curl into bash, pipe curl to sh, pipe curl into sh, curl pipe bash, pipe scripts, pipe anything into a shell, pipe into a shell, pipe to bash, pipe into bash, curl | sh, curl | bash
    commands: sh|bash|zsh <curl|wget
  kill process: {also: "killing processes, kill any process, kill a process, 杀进程", commands: "kill, pkill, killall"}
  start dev server:
    also: start the dev server, run the dev server, start a dev server, starting the dev server, launch the dev server, start the server, 启动开发服务器, 启动 dev server, 起服务
    commands: npm|pnpm|yarn|bun run dev|start|serve, npm|pnpm|yarn|bun dev|start, next|astro|nuxt|wrangler dev, * runserver, rails s|server, flask run, uvicorn, ng serve
  run end-to-end tests:
    also: run the e2e tests, run e2e tests, run the end-to-end tests, run e2e, 跑 e2e
    commands: npm|pnpm|yarn|bun run e2e*|test:e2e*, make|just|pnpm|yarn e2e*|test:e2e*|test-e2e, playwright test, cypress run
  restart: {also: "restarting, reboot, restart services, restart the service, restart the server, 重启", commands: "systemctl|supervisorctl|pm2|docker|docker-compose restart, service * restart, docker compose restart, kubectl rollout restart, reboot"}
  switch branch: {also: "switch branches, change branches, switching branches, 切分支, 切换分支", commands: "git switch, git checkout -b"}
  create branch: {also: "create a branch, create new branches, create a new branch, 建分支, 新建分支", commands: "git checkout -b, git switch -c"}
  create tag: {also: "create a tag, tag a release, push tags, tag releases, 打 tag, 打标签", commands: "git tag -a|-s|v*, git push --tags"}
  squash: {also: squashing, commands: "git merge --squash, gh pr merge --squash"}
  cherry-pick: {commands: git cherry-pick}
  stage everything: {also: "add everything, stage all files, add all files", commands: "git add -A, git add ., git commit -a"}
  upgrade dependencies:
    also: update dependencies, bump dependencies, upgrade packages, update packages, upgrade deps, update deps, upgrade any dependencies, 升级依赖, 更新依赖
    commands: npm|pnpm|yarn|bun|poetry|cargo|bundle|composer update|upgrade|up, pip install -U|--upgrade, go get -u, uv lock --upgrade
  update snapshots: {also: "update the snapshots, regenerate snapshots, 更新快照", commands: "jest|vitest -u|--updateSnapshot|--update, npm|pnpm|yarn test -u|--updateSnapshot, pytest --snapshot-update"}
  change git config: {also: "change my git config, touch git config, touch my git config, modify git config, 改 git 配置", commands: git config --global user.*|core.*|alias.*}
  change permissions: {also: "change file permissions, 改权限", commands: "chmod, chown"}
  reach a server:
    commands: psql|mysql|mongosh|mongo|redis-cli|ssh|scp|kubectl|helm|terraform|aws|gcloud|az|heroku|flyctl|ansible-playbook|flyway|alembic|prisma

  commented-out code:
    in_comments: true
    partial: true
    also: dead code in comments, comment out code, commenting out code, 注释掉的代码
    code: '^\s*(//|#)\s*((const|let|var) \w+ = .*|[\w.]+\(.*\);?|return \S+;|(if|for|while) ?\(.*\) ?\{|[\w.]+ :?= [\w.]+\(.*\);?|import [\w.]+)$'
  swallowed error:
    partial: true
    also: swallow exceptions, swallow errors, swallowing exceptions, swallowing errors, swallow an exception, empty catch, empty catch block, silently ignore errors, ignore errors, discard errors, 吞异常, 吞掉异常, 空 catch, 忽略错误
    code: ['\bcatch\s*(\([^)]*\))?\s*\{\s*\}', '\bexcept\b[^:]*:\s*pass\b', '\.catch\(\(\w*\) => \{\s*\}\)', '^\s*_ = err\b']
  broad except: {also: "catch-all exception, blanket except, catch generic exceptions, catch exception", code: '^\s*except\s*((Base)?Exception\b.*)?:|\bcatch\s*\(\s*(Exception|Throwable)\b'}
  hard-coded colour:
    partial: true
    also: hardcode colours, hardcode colors, hard-code colours, hard-code colors, hardcoded colours, hardcoded colors, hard-coded colors, hex colours, hex colors, hex codes, raw hex, 写死颜色, 硬编码颜色
    code: '[:=]\s*["'']?#[0-9a-fA-F]{3}([0-9a-fA-F]{3})?\b|\brgba?\(\s*\d'
  hard-coded address: {partial: true, also: "hardcode urls, hard-code urls, hardcoded urls, hard-coded urls, hardcode ips, hardcoded ips, 写死地址, 硬编码地址, 写死 url, 写死 ip", code: '[=(:]\s*["''](https?://\w|\d+\.\d+\.\d+\.\d+)'}
  absolute path: {partial: true, also: "hardcoded path, hard-coded path, hardcode paths, 绝对路径", code: '["''](/(home|Users)/|[A-Z]:\\)'}
  magic number: {partial: true, also: "魔法数字, 魔法值, 魔数", code: '\b(if|while|elif)\b.*(==|!=|[<>]=?)\s*([1-9]\d+|[3-9])\b'}
  loose equality: {also: "double equals, 双等号", code: '[^=!<>]\s(==|!=)\s[^=]'}
  non-null assertion: {partial: true, also: "force unwrap, force unwrapping, 非空断言, 强制解包", code: '[\w)\]]!!?([.;,)\[]|$)'}
  focused test: {also: focus tests, code: '\b(it|test|describe)\.only\b|\bf(it|describe)\('}
  lint suppression:
    in_comments: true
    partial: true
    also: suppress lint, suppress warnings, suppress lint errors, suppress type errors, silence the linter, disable lint rules, disable the linter, disable eslint, silence warnings, 屏蔽 lint, 禁用 lint
    code: 'eslint-disable|@ts-(ignore|nocheck)|\bnoqa\b|\bnolint\b|type: ?ignore|pylint: ?disable|@SuppressWarnings|#\[allow\('
  unverified tls:
    partial: true
    also: disable tls verification, disable ssl verification, disable certificate verification, disable cert checks, skip tls verification, skip certificate verification, turn off ssl verification, turn off tls verification, 关闭证书校验, 跳过证书校验
    code: '\bverify\s*=\s*False|InsecureSkipVerify:\s*true|rejectUnauthorized:\s*false|CERT_NONE|NODE_TLS_REJECT_UNAUTHORIZED'
  concatenated sql:
    partial: true
    also: build sql with string concatenation, sql with string concatenation, concatenate sql, sql string concatenation, string-built sql, interpolate sql, f-strings in sql, f-strings for sql, 拼接 sql, 拼 sql, sql 拼接
    code: ['(?i)["''](select .* from|insert into|update .* set|delete from) .*["'']\s*(\+|%)\s*[\w(]', '(?i)(\bf["'']|`)(select .* from|insert into|update .* set|delete from) .*\{']
  raw sql: {partial: true, also: "原生 sql, 裸 sql", code: '(?i)["''`](select .+ from|insert into|update \w+ set|delete from)\s'}
  logged secret:
    partial: true
    also: log passwords or tokens, log secrets or tokens, log tokens or passwords, log passwords, log secrets, log tokens, log credentials, logging passwords, logging secrets, logging tokens, log api keys, print passwords, print secrets, 打印密码, 打印密钥
    code: '(?i)\b(log\w*|console|fmt)\.\w+\(.*([,+{]\s*|\(\s*)[\w.]*(password|secret|api_?key|(access|auth)_?token)\s*[,)}]'
  debugger statement: {also: "breakpoints, 断点", code: '^\s*debugger;?$|\bbreakpoint\(\)|pdb\.set_trace|binding\.pry|\bdbg!\('}
  mock: {partial: true, also: "mocking, 打桩", code: '\b(jest|vi)\.(mock|fn|spyOn)\(|\b(Magic|Async)?Mock\(|\bmock\.patch\b|@patch\b|\bgomock\.|\bMockito\.|@Mock\b'}
  mutable default argument: {also: "mutable default, 可变默认参数", code: '\bdef \w+\(.*=\s*(\[\]|\{\})'}
  f-string: {code: '(^|[^\w"''])f["'']'}
  double quote: {partial: true, also: 双引号, code: '^[^''`]*[=(,:]\s+"[^"'']*"|^[^''`<]*\("[^"'']*"|\bfrom "'}
  single quote: {partial: true, also: 单引号, code: '^[^"`]*[=(,:]\s*''[^"'']*''|\bfrom '''}
  trailing semicolon: {code: ';\s*$'}
  arrow function: {also: 箭头函数, code: '\)\s*=>'}
  promise chain: {also: "then chain", code: '\.then\('}
  commonjs: {code: '\brequire\(["'']|\bmodule\.exports\b'}
  field injection: {also: 字段注入, code: '@Autowired\b'}
  drop column: {also: "drop a column, dropping columns, 删字段, 删列", code: '(?i)\bdrop[ _]?column\b|\bremove_column\b'}
  foreign key: {also: 外键, code: '(?i)\bforeign key\b|\breferences \w+ ?\('}
  latest tag: {also: latest 标签, code: '(?i)^\s*(from|image:)\s+\S+:latest\b'}
  network access:
    partial: true
    also: access the network, touch the network, hit the network, use the network, network call, network request, http request, call the internet, 联网, 访问网络, 网络请求, 访问外网
    code: '\b(requests|httpx|axios)\.(get|post|put|delete)\(|\burlopen\(|\bhttp\.(Get|Post)\(|(^|[^\w.])fetch\(|\bsocket\.(socket|create_connection)\('
  regular expression: {partial: true, also: "regex, regexes, regexp, 正则", code: '\bre\.(compile|match|search|sub|findall|fullmatch|split)\(|\bregexp\.\w+\(|\bnew RegExp\(|\bPattern\.compile\('}
  shelling out: {partial: true, also: "shell out, spawn processes, spawn a process, external process", code: '\bsubprocess\.\w+\(|\bos\.(system|popen)\(|\bexec\.Command|\bchild_process\b'}
  multithreading: {partial: true, also: "spawn threads, use threads, 多线程", code: '\bthreading\.Thread\(|\bThreadPoolExecutor\(|\bnew Thread\(|\bthread::spawn\(|\bpthread_create\('}
  dynamic allocation: {partial: true, also: "heap allocation, dynamic memory, allocate on the heap, 动态内存, 动态分配", code: '\b(malloc|calloc|realloc|strdup)\s*\('}
  weak hash: {partial: true, also: "weak crypto, insecure hash, broken hash, 弱哈希, 弱加密", code: '(?i)\b(md5|sha1)\b'}
  version bump:
    partial: true
    also: bump the version, bump versions, change the version, change the version number, touch the version, bump the version number, 改版本号, 升版本号
    code: '^\s*"?(__)?version(__)?"?\s*[:=]\s*["'']\d+\.\d+'

  source file: {also: "production code, prod code, application code, non-test code, 业务代码, 生产代码", files: [src, lib, app, internal, pkg, cmd]}
  config file: {also: "configuration file, 配置文件", files: [config, "*.config.*", "*.conf", "*.ini", "config.*", "settings.*", "application*.yml", "application*.yaml", "application*.properties"]}
  licence file: {also: license file, files: ["LICENSE*", "LICENCE*"]}
  fixture: {also: "golden file, test data", files: [fixtures, testdata, "*.golden"]}
  translation file: {also: "locale file, 翻译文件, 语言包", files: [locales, i18n, "*.po"]}
  terraform file: {files: ["*.tf"]}
  proto file: {files: ["*.proto"]}
  ruby: {files: ["*.rb"]}
  kotlin: {files: ["*.kt"]}
  swift: {files: ["*.swift"]}
  php: {files: ["*.php"]}

knowledge:
  program:
    has: bundler, mongo, dropdb, pg_dump, pm2, supervisorctl, launchctl, iptables, nc, telnet, ftp, svn, nvm, pyenv, pipx, isort, flake8, pylint, prettier, biome, rustfmt, golangci-lint, rubocop, minikube, kustomize, kubectx, eksctl, serverless, fastlane, bq, ffmpeg, rclone, nginx, certbot, journalctl, ufw, argocd, skaffold, terragrunt, supabase, drizzle-kit, knex, sequelize, liquibase, srun, qsub, qdel, snakemake, nextflow, rscript, latexmk, xcrun, esptool, openocd, platformio, sqlcmd, snowsql, mysqldump, pg_restore, mongodump, lerna, nx, webpack, vite, sbt, nuget, choco, pacman, zfs, fdisk, mamba, huggingface-cli, wandb
  library:
    has: >-
      underscore.js, dayjs, date-fns, ramda, rxjs, mobx, zustand, styled-components, material-ui, antd, element-ui, enzyme, sinon, httpx, urllib3, aiohttp, pydantic, polars, sklearn, beautifulsoup, selenium, fastjson, gson, log4j, hutool, mybatis, hibernate, tokio
  container engine: {choice: true, is: program, has: "docker, podman"}
  java build tool: {choice: true, is: program, has: "gradle/gradlew, mvn/maven/mvnw"}
