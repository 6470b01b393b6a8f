mistake-spell-beyond-zones = The library's { $spell } has something that Zones has no rule for, such as MP, power, resistance or an area. It can have a number, a casting time, a range, targets and a defence, with one damage, one healing and one effect.
mistake-spell-for-zones = { $spell } has a number to roll under or a casting time, so it is a spell for Zones.
