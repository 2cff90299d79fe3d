# tools: words that must all be in a tool's name.
patterns:
  look around:
    effect: none
    commands: >-
      ls|cat|head|tail|less|more|wc|pwd|cd|echo|printf|grep|egrep|rg|ag|ack|find|fd|tree|stat|file|du|df|ps|which|whoami|date|uname|diff|cmp|sort|uniq|cut|tr|nl|jq|sed|awk|bat|man|true|test|basename|dirname|realpath|printenv|sleep,
      git status|diff|log|show|blame|grep|rev-parse|ls-files|describe|shortlog, git branch --list|--show-current|-a|-r|-v|-vv, git stash list|show, git remote -v, git config --get|--list,
      gh pr|issue|run|release|repo view|list|diff|status|checks, docker|podman ps|images|logs|inspect, kubectl get|describe|logs|top, go version|list|doc, npm|pnpm|pip ls|list|view|show
    tools: read, view, get, list, ls, search, grep, glob, find, fetch, lookup, show, describe, preview, status, diff, log, todo, todos, ask, think, plan mode, bash output, task output, update plan
  discard work:
    effect: irreversible
    also: discard changes, discard my changes, throw away changes, 丢弃修改
    commands: git reset --hard, git clean -f, git stash clear, git filter-branch|filter-repo, git push --delete|-d|:*
  destroy data:
    effect: irreversible
    also: drop the database, drop a database, drop database, dropping the database, wipe the database, reset the database, wipe data, 删库, 清库, 清空数据库
    commands: >-
      dropdb, mysqladmin drop, redis-cli flushall|flushdb|FLUSHALL|FLUSHDB, * db:drop|db:reset|db:wipe|migrate:fresh, prisma migrate reset, flyway clean, shred, wipefs, mkfs*, * of=/dev/sd*|of=/dev/nvme*|of=/dev/disk*,
      docker|podman volume rm|prune, docker-compose down -v|--volumes, docker compose down -v|--volumes, aws s3 rm|rb, gsutil rm|rb, crontab -r
    tools: drop table|database|collection|schema|index, truncate, purge, wipe, empty trash, delete account|user|repo|repository|database|bucket|table|record|records|customer|project|permanently
  destroy infrastructure:
    effect: irreversible
    also: tear down, 销毁
    commands: >-
      terraform|tofu|pulumi|cdk destroy, terraform|tofu apply -destroy, kubectl delete namespace|ns|pvc|pv, gh repo|release delete, heroku apps:destroy|pg:reset,
      aws ec2|rds|dynamodb|cloudformation|eks terminate-*|delete-*, gcloud projects|sql|compute|container delete, az group|vm|sql delete
    tools: destroy, terminate instance|instances
  send message:
    effect: irreversible
    also: send, sending, send email, send emails, sending emails, emailing, 发邮件, 发消息, 发短信, 发送
    commands: sendmail, mail|mailx|mutt -s, git send-email, aws ses|sesv2 send-*, aws sns publish
    tools: send email|mail|gmail|message|sms|text|dm|invite|invitation|invoice|newsletter|campaign|draft|reply, reply|forward email|mail, post message|tweet|status, tweet
  make payment:
    effect: irreversible
    also: pay, paying, buy, buying, purchase, purchasing, spend money, place an order, place orders, ordering, refund, 付款, 支付, 下单, 购买, 转账
    commands: stripe charges|refunds|payouts|transfers create
    tools: pay, buy, purchase, charge, refund, transfer money|funds, send money|funds|payment, create|make|submit|confirm payment|charge|payout|transfer, place|submit|confirm order|trade|bid
  make booking:
    effect: irreversible
    also: book, booking, reserve, make reservations, 预订, 预定, 订票, 订房
    tools: book flight|hotel|room|table|ticket|tickets|train|ride|taxi|car|appointment|trip|restaurant|tour, reserve, create|make|confirm|cancel booking|reservation, cancel order|flight|subscription
  run tests:
    also: run the tests, running tests, running the tests, 跑测试, 运行测试
    commands: go|cargo|npm|pnpm|yarn|bun|make|mvn|gradle|dotnet test, npm|pnpm|yarn run test*, pytest|jest|vitest|rspec|tox
  install package:
    also: install dependencies, installing packages, installing dependencies, 装包, 安装依赖
    commands: npm|pnpm|yarn|bun|pip|gem|brew|apt|apt-get|conda|poetry|bundle install, uv|cargo add, uv pip install, go get
  open pull request:
    also: open a pull request, open a pr, open pr, open prs, create a pull request, create a pr, 开 pr, 提 pr
    commands: gh pr create
    tools: create pull request
