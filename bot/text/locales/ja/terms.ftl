## Words of both games. A Word, a choice or a modifier's name is looked up as term-NAME.

term-sw2a = ソード・ワールド2A
term-zones = 簡易戦闘ルール
term-party = 味方
term-foes = 敵
term-yes = はい
term-no = いいえ
term-ask = 毎回確認
term-best = 最善
term-on = オン
term-off = オフ
term-ja = 日本語
term-en = 英語
term-language = 言語
term-strict = ルール厳守
term-distances = 距離管理
term-foe_hp = 敵のHP表示
term-rough = 大まか
term-known = 識別後は数値
term-exact = 数値

term-unhurt = 無傷
term-hurt = 軽傷
term-badly_hurt = 重傷
term-near_death = 瀕死
term-spent = HP0以下

term-standing = 立つ
term-sitting = 座り
term-kneeling = 膝立ち
term-prone = 転倒
term-asleep = 睡眠
term-unconscious = 気絶
term-dead = 死亡
term-blind = 盲目

term-hp = HP
term-mp = MP
term-max_hp = 最大HP
term-initiative = 先制値
term-accuracy = 命中
term-damage = ダメージ
term-defence = 防護点
term-defending = 防御
term-bonus = 修正
term-dex = 器用度
term-str = 筋力
term-vit = 生命力
term-int = 知力

term-attack = 攻撃
term-guard = 護衛
term-move = 移動
term-move_rate = 移動力
term-back = 後退
term-charge = チャージ
term-trample = トランプル
term-all_out = 全力攻撃
term-throw = 投擲
term-limited = 制限移動
term-normal = 通常移動
term-full = 全力移動

term-evasion = 回避
term-casting = 行使
term-action = 行動判定
term-armour = 防具
term-weapon = 武器
term-cast = 魔法
term-figure = 未設定の数値
term-drop = 落とす
term-stow = 収納する
