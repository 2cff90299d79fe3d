needs:
  release:
    when: cut a release, make a release, prepare a release, prepare the release, publish a release, tag a release, new release, release a new version, 发版, 发布新版本
    fields:
      version:
        given_by: {words: "semver, semantic versioning, patch release, minor release, major release, 补丁版本, 次版本, 主版本", match: '\bv?\d+\.\d+\.\d+\b|\bv\d+\b'}
        ask: {en: "Which sort of release?", zh: 发哪一种版本？}
        why: {en: A published version number cannot be taken back., zh: 版本号一经发布就收不回来。}
        options:
          a:
            say: {en: This must be a patch release., zh: 这次必须是补丁版本。}
            cost: {en: new features have to wait, zh: 新功能要等下一次}
            hard: true
          b:
            say: {en: This must be a minor release., zh: 这次必须是次版本。}
            cost: {en: nothing may break, zh: 不能有不兼容的改动}
            hard: true
          c:
            say: {en: This must be a major release., zh: 这次必须是主版本。}
            cost: {en: users have to migrate, zh: 用户需要迁移}
            hard: true
        recommend: b
        default: {en: The notes are drafted and nothing is tagged., zh: 先写发布说明，不打标签。}

  migration:
    when: database migration, schema migration, migrate the database, migrate the schema, change the schema, 数据库迁移, 迁移数据库, 改表结构
    fields:
      downtime:
        lasting: true
        given_by: {words: "downtime, maintenance window, stay online, 停机, 停服, 维护窗口"}
        ask: {en: "May the service stop for it?", zh: 迁移时可以停机吗？}
        why: {en: It decides whether the change is one step or several., zh: 它决定改动是一步完成还是分几步。}
        options:
          a:
            say: {en: Migrations must run without downtime., zh: 迁移必须不停机。}
            cost: {en: several deployments for one change, zh: 一次改动要部署好几次}
            hard: true
          b:
            say: {en: I prefer to run migrations in a maintenance window., zh: 迁移最好在维护窗口内进行。}
            cost: {en: users are locked out meanwhile, zh: 期间用户无法使用}
        recommend: a
        default: {en: The migration is written to run without downtime., zh: 先按不停机的方式写。}
      rollback:
        lasting: true
        given_by: {words: "rollback, roll back, reversible, down migration, forward-only, 回滚, 可逆"}
        ask: {en: "Must it be reversible?", zh: 需要能回滚吗？}
        why: {en: A dropped column comes back only from a backup., zh: 删掉的列只能从备份恢复。}
        options:
          a:
            say: {en: Every migration must be reversible., zh: 每次迁移都必须能回滚。}
            cost: {en: a second script to write and test, zh: 要多写多测一份脚本}
            hard: true
          b:
            say: {en: I prefer forward-only migrations., zh: 迁移最好只向前，不写回滚脚本。}
            cost: {en: a mistake needs a restore or another migration, zh: 出错只能恢复备份或再迁移一次}
        recommend: a
        default: {en: A script that undoes it is written too., zh: 同时写一份回滚脚本。}
