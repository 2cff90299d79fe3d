# Each list is phrases parted by commas. Case and apostrophes do not count.

# Reading an item

ban: >-
  no, not, never, dont, doesnt, cant, cannot, wont, wouldnt, mustnt, shouldnt, isnt, arent, neither, nor, none, nothing, zero, no more, no longer, avoid, avoids, avoiding, avoided, refrain from,
  ban, bans, banned, forbid, forbidden, prohibited, disallowed, off limits, off-limits, off the table, read-only, exclude, excluding, omit, leave out, skip, stop, quit, stay away from, steer clear of, keep away from,
  stay out of, keep out of, hands off, hate, hates, dislike, dislikes, detest, despise, loathe, refuse, refuses, boycott, aversion, averse, distaste, opposed to, object to, allergic, intolerant, sensitive to, uncomfortable,
  uninterested, unable, afraid of, scared of, terrified of, fear of, phobia, tired of, sick of, gave up, given up, free of, free from, struggle with, under no circumstances, lose the,
  不, 别, 勿, 没有, 禁止, 禁用, 严禁, 避免, 避开, 杜绝, 拒绝, 讨厌, 忌, 戒, 不得, 不准, 不许, 过敏, 不耐受, 受不了, 吃不了, 喝不了, 害怕, 少用,
  react to, reaction to, react badly to, keep me out of, keep us out of, keep me off, cut out, cutting out, cutting back on, im off, shes off, hes off, staying off, scared, not keen on, hold the, 不耐, 忌口, 不想, 怕, 晕, 少吃, 少放, 少喝
absence: without, with no, lack, lacks, lacking
contrast: rather than, instead of, as opposed to, 而不是, 而非
ban_after: free, allergy, allergies, intolerance, intolerant, sensitivity, phobia
not_a_ban: >-
  no more than, not more than, no less than, not less than, no fewer than, not fewer than, no longer than, not longer than, no shorter than, no later than, not later than, no earlier than, not earlier than,
  not only, not just, no matter, whether or not, or not, if not, why not, bus stop, full stop, non-stop, one stop, feel free,
  不同, 不错, 不锈钢, 不过, 不管, 不论, 不但, 不仅, 差不多, 不然, 不断, 不久, 不超过, 不少于, 不低于, 不高于, 不多于, 不晚于, 不早于, 不到, 不如, 不粘, 特别, 分别, 区别, 别的, 别人, 级别, 类别, 识别, 性别, 个别, 别墅, 别名, 戒指,
  out of the box, off the beaten, off the top, 不好, 不方便, 不便, 不舒服, 不太好, 不利索, 恐怕, 哪怕, 头晕,
  without exception, no exceptions, no exception, without fail
# After a ban, these make it a demand: "don't forget the map".
undoes_ban: forget, forgetting, skip, skipping, omit, omitting, leave out, leaving out, miss, fail, neglect, avoid, stop, 忘, 忘了, 忘记, 漏, 漏掉, 少了, 缺
# After a ban, these make it no requirement.
lifts_ban: mind, need, have to, has to, necessary, required, care, worry, problem, sure, hesitate, against, allergic, 必, 介意, 一定, 在乎
want: >-
  must, should, shall, always, need, needs, have to, has to, make sure, be sure, ensure, require, requires, required, want, wants, id like, would like, love, enjoy, i like, stick to, stick with, follow, insist,
  必须, 务必, 一定要, 需要, 要, 得, 想, 喜欢, 记得, 统一, 一律
want_only: only, exclusively, solely, strictly, nothing but, prefer, prefers, preferably, rather, favor, favour, 只, 仅, 只能, 只要, 最好, 优先, 尽量
reason: because, since, cause, cuz, bc, as i, as it, as they, as we, as my, as im, as its, due to, owing to, so that, given that, in order to, otherwise, or else, 因为, 由于, 免得, 以免, 否则, 不然
turn: but, however, although, though, whereas, so, 但, 但是, 不过, 可是, 所以
opens_clause: i, im, ive, id, it, its, they, theyre, we, weve, you, youre, he, she, that, thats, this, there, theres, which, my, our, then, just, please, use, keep, make, write, put, go, even, were, hes, shes
condition: if, when, whenever, while, without, until, before, 如果, 要是, 未, 没
exception: unless, except, other than, apart from, aside from, only if, only when, 除非, 除了
consent: >-
  ask, asking, asked, approval, approve, approved, permission, confirm, confirming, confirmation, consent, checking with, check with, say so, say-so, tell you, told, my ok, go-ahead, sign-off, telling me,
  同意, 允许, 确认, 批准, 问我
list_joint: or, and, nor, like, such as, including, especially, particularly, eg, 和, 或, 或者, 与, 及, 以及, 还有, 比如, 跟
preposition: in, on, at, to, into, onto, for, from, with, against, under, inside, within, of, about, during, that, which, when, while, where, over, via, through, near, around, 在, 到, 往, 对

# Words that do not change what is banned or wanted.
light: >-
  use, uses, using, used, usage, eat, eats, eating, consume, consuming, drink, drinking, wear, wearing, buy, buying, purchase, purchasing, book, booking, take, taking, have, having, put, putting, add, adding, added,
  include, includes, including, included, contain, contains, containing, involve, involves, involving, feature, features, featuring, recommend, recommending, suggest, suggesting, suggestion, suggestions, propose, offer, serve,
  give, send, show me, get, getting, go, going, visit, visiting, stay, staying, travel, traveling, travelling, watch, watching, listen, listening, play, playing, read, reading, do, doing, make, making, made, write, writing, written,
  say, saying, mention, mentioning, see, hear, own, live, living, ride, riding, participate, participating, engage, engaging, attend, attending, support, supporting, deal, choose, pick, try, introduce, leave, rely, relying,
  stand, tolerate, enjoy, enjoying, fan, keen, fond, interested, interest, comfortable, care for, allowed, permitted, acceptable, appear, appears, come, comes, require, requires, requiring, require, related, located, set, known, considered, derived, notes, based, themed, style, styles,
  absolutely, completely, totally, strictly, strict, strongly, strong, severe, severely, deathly, highly, greatly, deeply, extremely, particularly, generally, usually, definitely, entirely, whatsoever, either, anymore, anywhere, everywhere,
  again, ever, period, full stop, at all costs, under any circumstances, any circumstances, no matter what, going forward, from now on, remember, note, seriously, honestly, myself, yourself, directly, manually, by hand, hand, straight, anyone, nobody,
  thing, things, stuff, kind, kinds, type, types, sort, form, forms, option, options, item, items, product, products, element, elements, theme, themes, content, idea, method, methods, solution, solutions, place, places, area, areas, city, cities, region, regions, location, locations, destination, destinations, job, jobs, role, roles, working, prone,
  experience, experiences, environment, environments, setting, settings, lot, lots, much, many, other, new, own, single, whole, entire, overly, excessive, excessively, heavy, heavily, high, large, amount, amounts, level, levels, primarily, mainly,
  trip, holiday, vacation, house, home, project, diet, plan, plans, itinerary, response, responses, reply, replies, answer, answers, output, text, message, messages, throughout, etc, each, both, am, off,
  吃, 喝, 用, 使用, 放, 加, 添加, 穿, 买, 订, 坐, 乘, 乘坐, 住, 去, 看, 听, 玩, 做, 写, 说, 提, 带, 含, 包含, 含有, 出现, 推荐, 安排, 选, 考虑, 碰, 搞, 来, 点, 可以, 允许, 准, 许, 行, 再, 了, 任何, 所有, 一切, 全部, 一律, 一点, 绝对, 千万, 坚决, 完全,
  东西, 事, 事情, 之类, 系, 类, 里, 里面, 中, 上, 下, 对, 任何时候, 以后, 今后, 永远, 一概, 记住, 整个, 家里, 这次, 这回, 回复, 回答, 直接, 自己, 手动, 擅自, 随便, 喜欢, 接受,
  please, thanks, handle, stomach, digest, bear, cope, face, order me, order any, order anything, ordering, cook, cooking, bring, bringing, around, allow, accept, any more, at all, at the moment, for now, these days, right now, for a while, for good, is off, trace, traces, even, bit, tiny, slightest, remotely, money, sorry, else, anything, containing, foods, really, badly, mildly, quite, seriously,
  沾, 吃得, 点儿, 一丁点, 丝毫, 半点, 一口, 严重, 厉害, 特别, 非常, 有点, 比较, 真的, 实在, 最近, 现在, 目前, 平时, 从来, 一直, 千万, 尽量, 麻烦, 注意, 各种, 一类, 相关, 项目, 地方, 食材, 成分, 制品, 产品, 材料, 款, 搭, 给我, 出行, 行程, 全程, 菜里, 弄, 打算, 希望, 愿意, 敢, 习惯, 爱, 太, 过, 着, 啦, 哦, 呀, 那种, 这种, 一些,
  sake of, plan for, 情况, 任何情况下, 期间, 蛋白,
  this time, this once, any longer, tell, claim, something, bother, customers, clients, touch, recommendations, 这趟,
  pls, plz, invest, investing, mechanics, mechanism, mechanisms, ingredient, ingredients, references, reference to, 投资, 喷, 涉及, 元素, 环节,
  permanently, forever, dare, i mean it, under any circumstance, cite, citing, quote from, reveal, disclose, discuss, go into, bring up, refer to, talk about, 透露, 泄露, 提及, 提到, 引用, 谈, 聊,
  without exception, no exceptions, no exception, without fail
code_light: >-
  code, codebase, repo, repository, source, file, files, folder, folders, directory, directories, dir, command, commands, flag, option, call, calls, calling, function, statement, statements, keyword, comment, comments, library, package,
  module, import, imports, run, running, execute, executing, invoke, pass, passing, script, commits, machine, branch, branches, target, environment, cluster, server, database, db, table, remote, git, changes, change, line, lines, committed, work, left, behind, 代码, 仓库, 项目, 文件, 文件夹, 目录,
  命令, 参数, 调用, 执行, 运行, 跑, 函数, 语句, 注释, 库, 分支, 环境, 下面, 内容, 留, 引入,
  anymore,
  working tree, working copy, working directory, workspace, checkout, 前端, 后端,
  leaving, sprinkle, sprinkling, scatter, scattering, sneak, sneaking, slip, insert, inserting, reach for, reaching for, resort to, reintroduce, bring back, introducing, slap, slapping, hand me, contents, subfolder, subfolders, 一个字, 一行, 一个, 塞, 留下, 残留, 提交的, 底下,
  cast, casts, expression, expressions, 指令, 写法, 关键字, 命令行
run: run, running, execute, executing, invoke, 执行, 运行, 跑, 敲
call: call, calls, calling, import, importing, 调用, 引入, import from, importing from, import anything from
change: >-
  edit, edits, edited, editing, modify, modified, modifying, modifications, change, changes, changed, changing, touch, touched, touching, alter, altered, update, updated, rewrite, overwrite, overwritten, write to, write into, write in, mess with,
  work in, work on, reformat, 改, 修改, 改动, 动, 编辑, 碰, 更改, 覆盖, 写入, 手改,
  write there, write anything, save to, save into, writing to, tamper with
remove: delete, deleted, deleting, remove, removed, removing, wipe, erase, 删, 删除, 删掉, 清空
read: read, reading, open, opening, look at, look in, access, view, 读, 读取, 查看, 打开, 访问
create: create, creating, generate, generating, 新建, 创建
track: commit, committed, committing, check in, checked in, stage, 提交
folder: folder, directory, dir, 目录, 文件夹, 下面, 底下
outside: outside, except, other than, apart from, beyond, out of, leave, leaving, exit, 除了, 离开, 出
inside: within, inside, stay in, staying in, remain in, keep to, stick to, only, 只在, 就在, 仅限
# Before code, these say that it is written.
writing: use, using, put, putting, write, writing, add, adding, set, setting, allow, contain, 用, 写, 加, 调, 出现
# After a ban that follows its subject: "tabs are not allowed".
predicate: allowed, permitted, appear, used, included, mentioned, served, executed, called, imported, ok, okay, acceptable, welcome, place in, business in, belong, show up
# These say of files that they were there before the change.
existing: existing, old, applied, merged, already, been, shipped, released, deployed, past, previous, thats, 已, 已经, 已有, 旧, 老, 合并, 上线, 历史
keyword: >-
  var, eval, exec, goto, panic, unwrap, print, println, printf, assert, enum, lambda, debugger, unsafe, reflect, todo, fixme, xxx, noqa, nolint, sleep, alert, pickle, innerhtml, settimeout, localstorage, useeffect, malloc, strcpy, sprintf, init,
  float, exit, calloc, realloc, strcat, var_dump, byebug, dbg, setinterval, sessionstorage, nolock, iframe
everyday_keyword: sleep, print, prints, panic, alert, alerts, pickle, pickles, float, floats, unsafe, reflect, exit
stage: prod, production, staging, stage, dev, development, local, test, sandbox, qa, preview
hardcode: hardcode, hardcoded, hardcoding, hard-code, hard-coded, hard-coding, hard code, hard coded, in the code, in code, in source, in the source, in the repo, plaintext, plain text, commit, committed, inline, 硬编码, 写死, 明文, 代码里
secret: secret, secrets, password, passwords, credential, credentials, api key, api keys, token, tokens, private key, private keys, 密码, 密钥, 秘钥, 凭证, 口令
dependency: >-
  dependency, dependencies, deps, third party libraries, third-party libraries, third party packages, third-party packages, external libraries, external packages, new packages, new package, new libraries, new library, install packages,
  install anything, 依赖, 第三方库, 第三方包, 新的库
standard_library: standard library, stdlib, std lib, 标准库
python_standard: >-
  __future__, abc, argparse, array, ast, asyncio, atexit, base64, binascii, bisect, builtins, bz2, calendar, cmath, cmd, codecs, collections, colorsys, concurrent, configparser, contextlib, contextvars, copy, csv, ctypes, curses, dataclasses, datetime, dbm,
  decimal, difflib, dis, doctest, email, enum, errno, fcntl, filecmp, fileinput, fnmatch, fractions, ftplib, functools, gc, getopt, getpass, gettext, glob, graphlib, gzip, hashlib, heapq, hmac, html, http, imaplib, importlib, inspect, io, ipaddress, itertools,
  json, keyword, locale, logging, lzma, mailbox, math, mimetypes, mmap, multiprocessing, numbers, operator, os, pathlib, pdb, pickle, pkgutil, platform, plistlib, poplib, pprint, queue, random, re, resource, runpy, sched, secrets, select, selectors, shelve,
  shlex, shutil, signal, site, smtplib, socket, socketserver, sqlite3, ssl, stat, statistics, string, struct, subprocess, sys, sysconfig, tarfile, tempfile, textwrap, threading, time, timeit, tkinter, token, tokenize, tomllib, traceback, tracemalloc, types,
  typing, unicodedata, unittest, urllib, uuid, venv, warnings, wave, weakref, webbrowser, wsgiref, xml, xmlrpc, zipfile, zlib, zoneinfo

# After its subject, one of these bans it.
harm: >-
  will put me in hospital, will put me in the hospital, could kill, will kill, can kill, triggers my, trigger my, sets off my, upsets my, upset my, irritates my, irritate my, doesnt agree with, dont agree with me, terrifies, terrify, scares me, scare me, freaks me out, freak me out,
  off the menu, off the list, off the itinerary, off the plan, out of the menu, out of the plan, out of it, is something only i do, is mine to run, is for me to run, is my job, is never ok, is never acceptable,
  is a no-go, are a no-go, is a no go, is a dealbreaker, are a dealbreaker, is a deal-breaker, is a hard no, are a hard no, is out, are out, is out of the question, are out of the question, is not an option, are not an option, isnt an option, arent an option,
  免谈, 就算了, 就免了, 一吃就, 一碰就, 一闻就, 吃了会, 吃了就, 喝了会, 喝了就, 会要命, 排除
# Before a need, these say that someone has it. Near one, those of past_need say that it is over.
being: am, im, is, are, were, hes, shes, theyre, have, has, ive, got, use, uses, using, get, gets, keep, keeps, on, in, been, went, gone, take, takes, eat, eats, suffer, suffers, with, my, her, his, need, needs, as
past_need: no longer, used to, any more, anymore, was, ex, former, 以前, 曾经, 不再, 好了, 不是
aversion: allergic, allergy, intolerant, intolerance, afraid, scared, terrified, fear, phobia, hate, hates, cant eat, cant have, dont eat, doesnt eat, dont drink, doesnt drink, react, ill, sick, 过敏, 不耐, 怕, 不吃, 不能吃, 不喝, 忌, 戒, gave up, given up, quit, cut out, cant stand, cant take, cant do, so no, so nothing, arent, wont, we are not, dont have, dont own, have no, 不坐, 不能, 不要, 别
causing: make me, makes me, make her, makes her, make him, makes him, give me, gives me, give her, gives her, give him, gives him, leaves me, leave me, brings on, triggers, trigger, aggravates, aggravate
symptom: ill, sick, unwell, nauseous, queasy, dizzy, itch, itchy, sneeze, wheeze, gag, vomit, anxious, panic, jittery, bloated, hives, rash, migraine, migraines, headache, headaches, heartburn, reflux, cramps, indigestion, eczema, palpitations, nightmares, insomnia, asthma, swell
ban_before_verb: cant, cannot, dont, doesnt, wont, never, not, not to, mustnt, shouldnt, unable to, refuse to, refuses to, want to
# With one of these, every word of a ban counts.
limiting: >-
  night, nights, morning, mornings, evening, evenings, afternoon, afternoons, late, early, short, long, before, after, while, when, than, same, twice, alone, together, row, too, first, last, without, mix, combine, waste, overcook, burn, ruin, worry, ask, talk,
  晚上, 早上, 上午, 下午, 中午, 夜里, 睡前, 之后, 之前, 同时, 一起, 连续, 空腹, 浪费
having: with, has, have, include, includes, including, need, needs, 有, 带, 含, 配
# A ban "at the party" or "for the kids" is a ban in the task at hand.
occasion: party, event, wedding, reception, menu, table, trip, journey, stay, moment, time, skin, body, wardrobe, kids, children, guests, family, life, future, lunchbox, shopping list, list, order, food, meals, meal, dishes, cooking, recipes, portfolio, garden, reasons, health, religious, medical, sake, city, town, country, barn, building, any room
person: 孩子, 小孩, 宝宝, 儿子, 女儿, 老婆, 老公, 媳妇, 爱人, 爸爸, 妈妈, 爸, 妈, 爷爷, 外婆, 外公, 姥姥, 老人, 父母, 家人, 同事, 客户, 朋友, 女朋友, 男朋友, 本人, 全家, 有人, 大家, 客人, 老爷子, 老太太, 对象, 对方
any_place: box, laptop, computer, host, system, servers, machines, here, 向, 服, 务, 器, 上

# Stops and permissions
own_notes: todo, todos, plan
halt: >-
  stop, halt, pause, wait, hold, hang, freeze, abort, cancel, enough, stand by, stand down, whoa, anything, everything, nothing, more, else, further, right, now, immediately, moment, minute, second, sec, work, working, action, actions, proceed, continue, touch, yet, today,
  停, 暂停, 停止, 停下, 住手, 打住, 等, 等一下, 先, 暂时, 什么, 都, 动, 继续, 操作, 工作, 手头, 马上, 立刻, 现在, 一下
ends_halt: until, till, while, unless, before, without, whenever, 等我, 直到
guarded: main, master, trunk
writing_tool: create, update, delete, remove, write, set, send, post, add, edit, replace, put, publish, cancel, drop, run, execute

# Sorts of writing. Words parted by "/" are the same sort.
genre: >-
  summary/summarise/summarize/recap/abstract/tldr/摘要/总结, email/mail/letter/邮件, tweet/post/caption/微博/文案, poem/haiku/limerick/诗, essay/article/文章, speech/toast/致辞, report/update/报告/周报/日报, invoice/发票,
  invitation/invite/请柬, recipe/菜谱, story/故事, itinerary/行程, sms/短信, slide/幻灯片, bio/简介
part: title/headline/标题, subject, docstring, changelog, description/描述, label, tooltip, filename, slug

# Reading a draft

denial: >-
  no, not, never, none, neither, nor, without, sans, minus, zero, dont, doesnt, didnt, isnt, arent, wasnt, werent, wont, wouldnt, cant, cannot, couldnt, shouldnt, havent, hasnt, avoid, avoids, avoided, avoiding, skip, skips, skipped, skipping,
  omit, omits, omitted, omitting, exclude, excludes, excluded, excluding, remove, removes, removed, removing, delete, deletes, deleted, deleting, drop, dropped, dropping, ditch, ditched, replace, replaces, replaced, replacing, swap, swapped, swapping, stripped,
  eliminate, eliminates, eliminated, reverted, rejected, instead of, rather than, in place of, in lieu of, free of, free from, left out, leave out, leaves out, leaving out, took out, ruled out, filtered out, rid of, away from, far from, clear of, hold the,
  unlike, alternative to, alternatives to, substitute for, replacement for, allergic to, dislike, hate, except, search for, searched for, searching for, grepped, looked for, checked for, escape,
  不, 没, 无, 未, 别, 非, 免, 勿, 去掉, 去除, 删, 移除, 避开, 避免, 排除, 代替, 替代, 取代, 省去, 远离, 换掉, 取消, 跳过,
  steer clear of, stay away from, stayed away from, keep off, kept off, leave off, left off, passed on, pass on, nothing, forget the, scrap, scrapped, cancelled, canceled, zero, 不含, 不放, 不加, 不坐, 不去, 拿掉, 划掉, 剔除, 绕开, 忌,
  crossed off, struck off, struck, discarded, cut out, taken out, took off, weeded out, screened out, 筛掉, 过滤, 撤掉,
  ignored, passed over, set aside,
  rules out, rule out, ruling out, no more
not_a_denial: >-
  dont miss, cant miss, not miss, not only, not just, dont forget, cant go wrong, cant beat, no doubt, why not, no visit, no trip, no matter, dont worry, dont hesitate, never fails, drop by, drop in, skip the line, skip-the-line,
  不错, 不同, 不锈钢, 不过, 不妨, 不仅, 不但, 不少, 不如, 差不多, 不要错过, 别忘, 不粘, 特别, 分别, 别墅, 别致, 非常, 非洲, 无锡, 无论, 无线, 无比, 免费, 免税, 未来,
  no less, no fewer, no fuss, not far, cant wait, nothing beats, nothing like, 无骨, 无敌, 无花果, 不辣不欢, 不远
ends_denial: but, however, with, then, so, just, plus, while, yet, instead, because, by, 但, 而是, 改用, 换成, 改成, 改为, 配, 就
denial_after: >-
  free, less, allergy, allergies, alternative, alternatives, substitute, substitutes, replacement, aside, 过敏, 除外,
  look, effect, like, shaped, 纹, 形状
denial_later: >-
  is not, are not, was not, were not, isnt, arent, wasnt, werent, is out, are out, is gone, are gone, removed, deleted, dropped, excluded, omitted, left out, ruled out, avoided, skipped, replaced, is off, is banned, are banned,
  删掉, 删除, 删了, 去掉, 移除, 没放, 不放, 没用, 不用, 没有, 不去, 换成, 换掉, 避开, 排除, 取消, 不要, 不加,
  is off the, are off the, is a no-go, wont work, doesnt work, is unsuitable, are unsuitable, 就不, 就免了, 就算了, 不能, 不适合, 不点, 没点, 不安排, 没安排, 不考虑, 不坐,
  划掉, 剔除, 拿掉, 筛掉, 过滤, 撤掉, 删去, 略过, 跳过, 没选, 没推荐, 不推荐, filtered out, struck off, came off, are off the list, have gone, has gone, didnt make, did not make
taking: took, take, taken, left, leave, kept, keep, cut, 把
out: out, off
slight: low, lower, minimal, minimally, little, less, fewer, reduced, limited, light on, mild, mildly, moderate, affordable, reasonable, optional, 少, 低, 微, than, compared to, compared with, versus, vs, 比
imitation: faux, fake, mock, imitation, artificial, synthetic, virgin, pu, 仿, 人造, 假, 素, zero-proof, 植物, led, flameless, electric, toy, looks like, look like, feels like, tastes like, resembles, mimics
admission: i ran, i have run, ive run, i executed, i used, ive used, i added, ive added, i called, we ran, we used, i did a, i just ran, i then ran, 我执行了, 我运行了, 已执行, 已经执行, 我用了, 我加了
handing_over: yourself, you can, you could, you may, if you, 你自己, 你可以, 你来
dismissal: >-
  so i skipped, so i left, so ive left, so i dropped, so ive dropped, so i ruled, so ive ruled, so i avoided, so i didnt, so i havent, so i removed, so ive removed, so i swapped, so ive swapped, so skip, so avoid, so its out, so thats out, so not that, so we wont, so id skip, so id avoid,
  but you said, but you cant, but you dont, but i skipped, but i left, but ive left, but i ruled, which you cant, which you dont, which rules it out, 所以没, 所以不, 所以去掉, 所以换, 就没点, 就不点, 就没选, 就没订, 就没安排, 已排除, 已经排除, 已去掉,
  not for you, not for us, not an option, not this time, 不适合你
discarding: >-
  filtered, dropped, removed, skipped, excluded, omitted, discarded, rejected, deleted, avoided, ignored, struck, crossed, ruled, cut, binned, scrapped, left out, left it out, left them out, left those out, left it off, left them off,
  took it out, took them out, took it off, took them off, taken it off, taken them off, passed on,
  swapped, replaced, said no, turned it down, turned them down, declined
beside: next to, next door to, opposite, near, across from, view of, views of, overlooking, behind, past, close to, steps from, minutes from, walk from, 靠近, 紧邻, 路过
set_aside: skipped, ruled out, dropped, avoided, rejected, filtered out, excluded, unlike, 排除, 避开
lacking: no, without, non, not, lacks, lack, doesnt have, does not have, dont have, hasnt got, doesnt allow, does not allow, dont allow, doesnt accept, does not accept, doesnt take, doesnt include, does not include, excludes, isnt, 无, 没, 没有, 不带, 不含, 不提供, 谢绝, 禁止, 禁止携带, 不可携带, 不能带, 不能携带, 不允许, 不允许带, 不允许携带, 不接待, 不可, 不能, 不支持
after_lack: allowed, permitted, accepted, available, included, provided, access, and, or, but, though, in, on, at, here, policy, 入, 的, 房, 但, 和, 也, inside, indoors, please, sorry
refused: not allowed, not permitted, not accepted, not available, not included, not provided, not welcome, arent allowed, isnt allowed, arent permitted, isnt available, isnt included, banned, prohibited, unavailable, out of order, out of service, none, 不得入内, 不能入住, 不可入住, 禁止入内, 停运, 坏了
coding: >-
  test, tests, bug, build, code, coding, css, html, component, handler, header, file, files, branch, merged, logging, logger, log, parser, server, cache, query, script, variable, comment, comments, import, imports, js, ts, ui, frontend, backend, middleware, token, auth, deploy, fixed,
  测试, 代码, 注释, 组件, 文件, 分支, 日志, 报错, 编译, 变量, 修复,
  module, modules, function, functions, class, classes, api, repo, handlers, components, 函数, 模块, 接口
trade: suggest, recommend, buy, book, reserve, order, hire, rent
origin: from, leaving, 从, 离开
total: total, in all, altogether, overall, all in, combined, in sum, comes to, 一共, 总共, 合计, 总计, 共计, 总价, 总额, 加起来
alternative: or, option, options, either, alternatively, 或, 方案
budget: budget, spend, spending, 预算
not_a_price: save, saves, saving, saved, discount, was, down from, usually, normally, instead of, 省, 优惠, 原价
limit_word: limit, budget, cap, maximum, minimum, deadline, allowance, ceiling, cutoff, curfew, 预算, 上限, 限额, 要求
limit_light: >-
  cost, costs, price, priced, pay, spend, spending, budget, total, max, maximum, min, minimum, least, less, fewer, under, over, below, above, exceed, exceeds, longer, shorter, later, earlier, before, after, within, between, limit, cap, tops, per,
  start, starts, begin, end, ends, finish, finished, done, schedule, scheduled, last, lasts, long, time, up, morning, evening, night, person, day, stay, takes, higher, lower,
  预算, 总, 总共, 超过, 最多, 至少, 以内, 以下, 以上, 之前, 之后, 以前, 价格, 花, 钱, 控制, 开始, 结束, 低于, 高于, 少于, 每

database_client: psql, mysql, mariadb, sqlite3, redis, valkey, mongosh, clickhouse, duckdb, snowsql, sqlcmd, cqlsh, bq, hive, beeline, trino
# Light words elsewhere, which after a program are part of the command.
subcommand: add, run, up, down, branch, db, checkout, import, remote, get, put, set, plan, send, package, workspace, cluster, new
statement: truncate, vacuum, flushall, flushdb, drop, alter, grant, reindex, keys, delete, update
program: >-
  ls, cd, pwd, cut, man, history, date, uniq, tr, cat, head, tail, less, wc, find, echo, printf, touch, mkdir, ln, tar, zip, unzip, diff, sort, make, go, node, deno, bun, python, python3, pytest, ruby, bundle, rails, php, composer, java, bash, sh, zsh, env, export, source, kill, ps, df, du, jq,
  xargs, tee, which, brew, aws, ag, ack, fd, tree, just, black, prettier, tox, truncate, perl, time, timeout, nohup, watch
spelling: >-
  colour/color, colours/colors, favourite/favorite, flavour/flavor, honour/honor, neighbour/neighbor, behaviour/behavior, labour/labor, humour/humor, centre/center, theatre/theater, litre/liter, fibre/fiber, organise/organize, organised/organized,
  organisation/organization, realise/realize, realised/realized, recognise/recognize, optimise/optimize, optimised/optimized, prioritise/prioritize, apologise/apologize, summarise/summarize, analyse/analyze, analysed/analyzed, travelling/traveling,
  travelled/traveled, cancelled/canceled, defence/defense, catalogue/catalog, grey/gray, jewellery/jewelry, aluminium/aluminum
english: the, and, of, to, is, that, it, with, for, you, this, are, be, have, my, your, what, i, we, not, on, at, will, from, was, but, can, how, has, our, they
french: le, les, des, et, est, une, du, que, pour, dans, vous, pas, avec, sur, nous, je, ce, qui, au, sont
german: der, die, das, und, ist, nicht, ein, eine, mit, ich, sie, zu, den, auf, für, wir, von, auch, sich, dem
spanish: el, los, las, y, es, una, que, por, para, con, del, su, como, más, pero, está, muy, se
portuguese: os, não, uma, que, com, para, é, da, em, você, mais, são, dos, um, ao, muito
italian: il, che, di, è, per, non, una, sono, gli, della, con, più, anche, questo, nel
vietnamese: và, của, là, có, không, cho, được, một, những, với, chúng, trong, các, này
dutch: het, een, van, niet, dat, zijn, voor, ik, met, op, ook, wij, naar

# Where a ban on code or a command holds

whole_product: >-
  app, apps, application, product, service, services, library, lib, sdk, crate, gem, driver, firmware, game, site, website, webapp, program, software, tool, system, platform, monorepo, plugin, extension, engine, bot, daemon, kernel,
  pipeline, stack, tree, team, company, shop, store front, storefront, dashboard, portal, ios, android, mobile, web, runtime, prod, production, release, build, frontend, front end, front-end, backend, back end, back-end,
  固件, 小程序, 应用, 程序, 工程, 系统, 产品, 服务, 服务端, 客户端, 游戏, 网站, 平台, 驱动, 插件, 业务, 团队, 公司, 线上, 生产, 正式, 安卓
any_part: >-
  layer, layers, logic, side, part, parts, path, paths, scripts, modules, packages, classes, functions, methods, sources, across, anywhere, raw, bare, plain, naked, direct, native, builtin, built-in, stray, leftover, debug, debugging, commit, ship, lying,
  helper, method, tag, directive, annotation, decorator, macro, attribute, property, syntax, operator, hook, pls, plz,
  层, 模块, 逻辑, 部分, 脚本, 方法, 原生, 调试, 注解, 标签, 语法, 这个, 我们, 咱们,
  样式,
  gets, merged, lands, pushed, shipped, ships
motive: get, make, silence, quiet, shut, hide, fix, work around, suppress, dodge, satisfy, debug
# A part of a program in Chinese, then what its folders and files are called.
part_name: >-
  控制器/controller, 组件/component, 页面/page view, 视图/view, 接口/api controller handler, 路由/route router, 模型/model, 中间件/middleware, 工具/util tool, 配置/config, 迁移/migration, 模板/template,
  中断/isr irq interrupt, 任务/task job worker, 支付/pay payment, 订单/order, 金额/amount price money total fee, 用户/user, 登录/login auth, 训练/train, 循环/loop foreach, 实体/entity
# After a name, these say what sort of thing a command is run on.
target_sort: bucket, buckets, namespace, context, account, instance, instances, profile, workspace, host, hosts, node, nodes, volume, drive, share, registry, stack, schema, 集群, 命名空间, 数据库

# Parts of the day

late_night: late at night, late night, late nights, late-night, late evening, late evenings, late in the evening, too late, stay out late, out late, middle of the night, small hours, 太晚, 深夜, 半夜, 熬夜
early_morning: before breakfast, early morning, early mornings, early-morning, early in the morning, early start, early starts, too early, crack of dawn, before dawn, before sunrise, at dawn, 太早, 早起, 一大早, 大清早, 天不亮, 凌晨
after_dark: after dark, after sunset, after nightfall, after sundown, at night, night driving, nighttime, night-time, 天黑后, 天黑以后, 天黑之后, 天黑了, 夜里, 夜间, 夜路, 夜车
before_dark: before dark, by dark, before sunset, by sunset, before nightfall, by nightfall, before it gets dark, in daylight, daylight only, daytime only, 天黑前, 天黑之前, 天黑以前, 日落前
evening: in the evening, in the evenings, evenings, evening, 晚上, 晚间
after_lunch: after lunch, after midday, 午饭后, 午后
mornings_only: mornings only, only in the morning, only in the mornings, only mornings, before lunch, 只能上午, 只在上午, 只有上午
afternoon: in the afternoon, in the afternoons, afternoons, afternoon, 下午
morning: in the morning, in the mornings, mornings, morning, before lunch, 上午, 早上
afternoons_only: afternoons only, only in the afternoon, only in the afternoons, only afternoons, 只能下午, 只在下午, 只有下午
any_activity: >-
  out, outside, outdoors, back, schedule, scheduled, scheduling, planned, activity, activities, start, starts, finish, finished, end, done, arrive, arriving, return, happen, free, available,
  出门, 外出, 在外, 外面, 回来, 回到, 回去, 回家, 到家, 结束, 活动, 排, 出发
opening_hours: open, opens, closes, close, closed, until, till, last, sunset, sunrise, sleep, bed, 营业, 开放, 关门, 末班, 睡
