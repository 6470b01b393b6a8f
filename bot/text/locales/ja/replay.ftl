## /combat map

command-combat-map = マップ
    .description = 戦場のマップを表示します
option-combat-map-private = 自分だけ
    .description = 自分にだけ表示します。GMには隠れた敵も見えます
map-caption = マップ：{ $title }
map-unmeasured = -# この卓は距離管理がオフなので、位置は判定に影響しません。
map-set-up = 準備中
map-round = 第{ $round }ラウンド
map-ended = 戦闘終了{ $round ->
        [0] （開始前）
        *[other] （第{ $round }ラウンド）
        }
map-melee = 乱戦
map-last-shape = 直前の範囲
map-proposed-shape = 今回の範囲
map-metres = { $metres }m
map-hidden = 非公開
map-notes = （{ $notes }）
map-zones-apart = エリアの間隔は10m

## /combat log

option-shareable = 公開用
    .description = GM用：プレイヤーに見える内容だけを書き出します
option-part = 分割番号
    .description = 1ファイルに収まらないログの何番目か
option-combat-log-combat = 戦闘
    .description = この卓のどの戦闘か。省略すると最新の戦闘です
past-combat = { $number }. { $about }（{ $days ->
        [0] 24時間以内
        [1] 1日前
        *[other] { $days }日前
        }）
mistake-no-such-combat = この卓の戦闘の番号は1〜{ $count }です。候補から選んでください。
replay-attached = HTMLファイルをブラウザで開くと、戦闘を順に再生できます。
replay-secret = GMだけの情報を含んでいます。プレイヤーには渡さないでください。
replay-part = 全{ $parts }部のうち、第{ $part }部です。
button-replay-shareable = 公開用を書き出す
button-replay-next-part = 続きを書き出す
mistake-no-such-part = このログの分割番号は1〜{ $parts }です。
replay-title = 戦闘ログ：{ $game }
replay-someone = 参加者
replay-rounds = { $first }〜{ $last }ラウンド
replay-undone = ここで{ $count }件の操作が取り消されました
replay-previous = 前へ
replay-next = 次へ
replay-jump = ラウンドを選ぶ
replay-position = 再生位置
