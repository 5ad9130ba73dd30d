type Corner = readonly [x: number, y: number, z: number];

/** Returns a box as a brush of a Quake level. */
function brush([x, y, z]: Corner, [x2, y2, z2]: Corner, texture: string): string {
  const faces = [
    `( ${x} 0 0 ) ( ${x} 1 0 ) ( ${x} 0 1 )`,
    `( ${x2} 0 0 ) ( ${x2} 0 1 ) ( ${x2} 1 0 )`,
    `( 0 ${y} 0 ) ( 0 ${y} 1 ) ( 1 ${y} 0 )`,
    `( 0 ${y2} 0 ) ( 1 ${y2} 0 ) ( 0 ${y2} 1 )`,
    `( 0 0 ${z} ) ( 1 0 ${z} ) ( 0 1 ${z} )`,
    `( 0 0 ${z2} ) ( 0 1 ${z2} ) ( 1 0 ${z2} )`,
  ];
  return `{\n${faces.map((face) => `${face} ${texture} 0 0 0 1 1\n`).join("")}}`;
}

/** A Quake level whose one spawn point faces lava, with a jump pad to the left and a teleporter to the right. */
export const hazards = `{
"classname" "worldspawn"
${brush([-256, -512, -16], [200, 512, 0], "stone")}
${brush([200, -512, -80], [640, 512, -64], "stone")}
${brush([200, -512, -64], [640, 512, -4], "*lava1")}
}
{
"classname" "info_player_deathmatch"
"origin" "0 0 32"
}
{
"classname" "trigger_push"
"angle" "-1"
${brush([128, 64, 0], [192, 128, 8], "trigger")}
}
{
"classname" "trigger_teleport"
"target" "exit"
${brush([160, -140, 0], [192, -76, 96], "trigger")}
}
{
"classname" "info_teleport_destination"
"targetname" "exit"
"origin" "-128 0 32"
}
`;
