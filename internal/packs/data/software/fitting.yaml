wishes:
  code:
    when: code, codebase, function, method, module, class, script, program, api, backend, server, service, library, query, test, build, refactor, repository, repo, 代码, 函数, 模块, 脚本, 程序, 接口, 后端, 测试, 重构
    directions:
      read:
        say: {en: Make the code easier to read., zh: 让代码更好读。}
        looks_like: {en: Clear names and short functions that do what they did before., zh: 命名清楚，函数短小，行为不变。}
      fast:
        say: {en: Make the code run faster., zh: 让代码跑得更快。}
        looks_like: {en: "The slow path is measured, mended and measured again.", zh: 先测出慢在哪里，改完再测。}
      sturdy:
        say: {en: Make the code handle failures well., zh: 让代码经得起出错。}
        looks_like: {en: Bad input and outages give clear errors and lose nothing., zh: 输入有误或依赖故障时报错清楚，不丢数据。}
      shape:
        say: {en: Make the code easier to extend., zh: 让代码更容易扩展。}
        looks_like: {en: "Parts with one job each, so that a feature touches one place.", zh: 各部分职责单一，加功能只改一处。}
      tested:
        say: {en: Cover the code with better tests., zh: 给代码补上更好的测试。}
        looks_like: {en: A change that breaks something fails a test at once., zh: 改坏了什么，测试马上就能发现。}
    questions:
      - ask: {en: "Who feels the trouble most?", zh: 谁最受影响？}
        options:
          - {for: [fast, sturdy], say: {en: Its users, zh: 使用它的人}, words: "users complain, 用户抱怨"}
          - {for: [read, shape, tested], say: {en: Those who work on it, zh: 维护它的人}, words: "maintainability, 可维护"}
      - ask: {en: "When does it hurt?", zh: 什么时候最难受？}
        options:
          - {for: [read], say: {en: On reading it, zh: 读它的时候}, words: "readable, readability, 可读"}
          - {for: [shape, tested], say: {en: On changing it, zh: 改它的时候}, words: "hard to change, 难改"}
          - {for: [fast, sturdy], say: {en: On running it, zh: 运行的时候}, words: "in production, 生产环境"}
      - ask: {en: "How large a change is welcome?", zh: 能接受多大的改动？}
        options:
          - {for: [read, fast, sturdy], say: {en: Edits in place, zh: 就地小改}, words: "small diffs, minimal changes, 最小改动"}
          - {for: [shape], say: {en: Files and interfaces may move, zh: 文件和接口都可以动}, words: "redesign, 重新设计"}
          - {for: [tested], say: {en: Only additions beside it, zh: 只在旁边增加}}
      - ask: {en: "What would show that it worked?", zh: 怎样算改好了？}
        options:
          - {for: [fast], say: {en: A timing, zh: 耗时下降}, words: "faster, performance, latency, 性能, 更快"}
          - {for: [sturdy, tested], say: {en: Fewer bugs, zh: 缺陷变少}, words: "fewer bugs, reliable, 可靠"}
          - {for: [read, shape], say: {en: An easier review, zh: 评审更轻松}}
      - ask: {en: "Would you accept more lines?", zh: 能接受代码变多吗？}
        options:
          - {for: [sturdy, tested], say: {en: "Yes, many more", zh: 可以多很多}}
          - {for: [fast, shape], say: {en: A few more, zh: 可以多一点}}
          - {for: [read], say: {en: There should be fewer, zh: 应该更少}, words: "less code, fewer lines, 减少代码"}
      - ask: {en: "What should be looked at first?", zh: 先看哪里？}
        options:
          - {for: [sturdy, tested], say: {en: The rare cases, zh: 少见的情况}, words: "edge cases, error handling, 边界情况, 错误处理"}
          - {for: [fast, read], say: {en: The main path, zh: 主流程}, words: "hot path, 热点"}
          - {for: [shape], say: {en: How the parts depend on each other, zh: 各部分的依赖关系}, words: "coupling, architecture, 耦合, 架构"}
