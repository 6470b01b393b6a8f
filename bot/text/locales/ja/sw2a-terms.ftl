## Classes

term-fighter = ファイター
term-light_fighter = ライトファイター
term-grappler = グラップラー
term-shooter = シューター
term-high_sorcerer = ハイ・ソーサラー
term-priest = プリースト
term-fairy_tamer = フェアリーテイマー
term-gunner = ガンナー
term-mechanic = メカニック
term-scout = スカウト
term-ranger = レンジャー
term-sage = セージ
term-enhancer = エンハンサー
term-bard = バード
term-alchemist = アルケミスト
term-rider = ライダー
term-driver = ドライバー
term-demon_ruler = デーモンルーラー
term-war_leader = ウォーリーダー
term-mystic = ミスティック
term-physical_master = フィジカルマスター
term-grimoire = グリモワール
term-artisan = アーティザン
term-aristocracy = アリストクラシー
term-druid = ドルイド
term-geomancer = ジオマンサー
term-battle_dancer = バトルダンサー
term-abyss_gazer = アビスゲイザー
term-dark_hunter = ダークハンター

## Figures, checks and the parts of a working

term-agi = 敏捷度
term-mnd = 精神力
term-dex_bonus = 器用B
term-agi_bonus = 敏捷B
term-str_bonus = 筋力B
term-vit_bonus = 生命B
term-int_bonus = 知力B
term-mnd_bonus = 精神B
term-level = レベル
term-evasion = 回避
term-fortitude = 生命抵抗
term-willpower = 精神抵抗
term-resistance = 抵抗
term-magic_power = 魔力
term-magic_damage = 魔法ダメージ
term-magic_defence = 魔法軽減
term-casting = 行使
term-critical = C値
term-action = 行動判定
term-checks = 行為判定
term-death = 生死判定
term-monster_knowledge = 魔物知識
term-danger_sense = 危険感知
term-stealth = 隠密
term-first_aid = 応急手当
term-climb = 登攀
term-fixed = 固定値
term-base = 基準値
term-table = 威力表
term-extra_damage = 追加ダメージ
term-armour = 防具
term-armour_points = 防護点
term-weapon = 武器
term-rank = ランク
term-shards = 剣のかけら
term-weak_point = 弱点
term-obstacle = 攻撃障害
term-lost_counter = カウンター失敗
term-double_six = 6ゾロ
term-haste = 短縮
term-reputation = 知名度
term-weak_point_value = 弱点値
term-feats = 戦闘特技
term-max_mp = 最大MP
term-cast = 魔法

## Elements and weak points

term-fire = 炎
term-water = 水・氷
term-wind = 風
term-earth = 土
term-lightning = 雷
term-energy = 純エネルギー
term-physical = 物理ダメージ
term-magic = 魔法ダメージ
term-healing = 回復効果ダメージ

## States and questions

term-flying = 飛行
term-mounted = 騎乗
term-entangled = 絡み
term-poisoned = 毒
term-leaving = 離脱中
term-rising = 起き上がり
term-taunted = 挑発
term-item_used = アイテム使用済
term-waiting = 待機中
term-block = 足止め
term-boost = 達成値アイテム
term-figure = 未設定の数値
term-drop = 落とす
term-stow = 収納する

## Feats

term-power_attack = 全力攻撃
term-power_attack_2 = 全力攻撃Ⅱ
term-power_attack_3 = 全力攻撃Ⅲ
term-lethal_strike = 必殺攻撃
term-lethal_strike_2 = 必殺攻撃Ⅱ
term-lethal_strike_3 = 必殺攻撃Ⅲ
term-mana_strike = 魔力撃
term-feint = 牽制攻撃
term-feint_2 = 牽制攻撃Ⅱ
term-taunt = 挑発攻撃
term-multi_action = マルチアクション
term-sweep = 薙ぎ払い
term-merciful_strike = 手加減攻撃
term-evasive_action = 回避行動
term-armour_mastery = 防具習熟
term-armour_mastery_2 = 防具習熟Ⅱ
term-weapon_mastery = 武器習熟
term-weapon_mastery_2 = 武器習熟Ⅱ
term-fast_action = ファストアクション
term-cover = かばう
term-ambidexterity = 両手利き
term-twin_blades = 二刀流
term-dual_strike = 双撃
term-extra_attack = 追加攻撃
term-throw_attack = 投げ攻撃
term-improved_throw = 投げ強化
term-counter = カウンター
term-shadow_run = 影走り
term-blocking = ブロッキング
term-hawk_eye = 鷹の目
term-precise_shot = 精密射撃
term-guided_magic = 魔法誘導
term-targeting = ターゲッティング
term-point_blank_shot = 零距離射撃
term-indomitable = 不屈
term-magic_control = 魔法制御
term-magic_convergence = 魔法収束
term-expand_targets = 魔法拡大／数
term-expand_range = 魔法拡大／距離
term-expand_time = 魔法拡大／時間
term-expand_area = 魔法拡大／範囲
term-expand_certainty = 魔法拡大／確実化
term-expand_all = 魔法拡大すべて
term-word_break = ワードブレイク
term-word_break_2 = ワードブレイクⅡ
term-weak_point_insight = 弱点看破
term-treasure_hunt = トレジャーハント
term-sharp_eyes = 鋭い目

## Settings

term-dice = ダイス
term-hit = 命中
term-miss = 失敗
term-bot = ボット
term-player = 主人のPL
term-spell = 魔法の達成値
term-monster_rolls = 魔物の判定
term-foe_death_checks = 敵の生死判定
term-resist_friends = 味方の魔法への抵抗
term-wake_target = 起床の目標値
term-sleep_stealth = 睡眠中の相手への隠密
term-undefended_fumble = 無抵抗の相手への1ゾロ
term-servants = ゴーレムの操作
term-area_cap = 範囲の対象数上限
term-caster_double_six = 行使判定の6ゾロ
term-edged_against_metal = 金属鎧への刃武器
term-hasty_first_aid = 応急手当の短縮
term-charge_distance = チャージの距離

setting-monster_rolls = 魔物の判定を固定値（基準値+7）で行うか、ダイスを振るかです。
setting-foe_death_checks = HPが0以下になった敵が生死判定を行うかどうかです。
setting-resist_friends = 睡眠・気絶中のキャラクターが味方の魔法にも抵抗するかどうかです（H34）。
setting-wake_target = 目を覚ます危険感知の目標値です。数値、または魔法の達成値（なければ10）。
setting-sleep_stealth = 眠っている相手を狙うとき、隠密と危険感知を比べるかどうかです（H34）。
setting-undefended_fumble = 回避しない相手への命中判定で、1ゾロを失敗にするかどうかです（H37）。
setting-servants = ゴーレムやアンデッドを、ボットが命令どおり動かすか、主人のPLが動かすかです（H45）。
setting-area_cap = 範囲効果の乱戦内の対象数を、半径3mで5体（1mごとに+5体）に制限するかどうかです（B39）。
setting-caster_double_six = 行使判定の6ゾロで達成値に加える値です（B4）。
setting-edged_against_metal = 金属鎧の相手に対する、刃武器のC値への修正です（B11）。
setting-hasty_first_aid = 応急手当を1ラウンドで行うときの修正です（B26）。
setting-charge_distance = 【チャージ】に必要な移動距離（m）です（B49）。

## Commands

command-gm-shards = かけら
    .description = 剣のかけらで魔物を強化
command-gm-feat = 特技
    .description = 戦闘特技の付与・自作
option-gm-shards-hp = hp
    .description = HP+5・MP+1に使う個数
option-gm-shards-damage = 打撃点
    .description = 打撃点+3に使う個数
option-gm-shards-accuracy = 命中力
    .description = 命中+1に使う個数
option-resistance = 抵抗力
    .description = 両抵抗+1に使う個数
option-aptitude = 魔法適性
    .description = 追加する魔法適性（1つにつき1個）
option-old = 今の武器
    .description = 持っている2H武器をどうするか
option-post = 持ち場
    .description = 護衛のときに立つ位置（x,y か名前）。対象が動くと同じ間隔を保ちます
