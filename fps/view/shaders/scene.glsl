// Prepended to every shader: the values that the whole scene shares. scene_inputs.py reads this list.

uniform vec3 scene[33];
#define clock scene[0]  // x: the time. y: ticks by which this frame is behind the rows
#define eye scene[1]
#define flash_at scene[2]  // the one dynamic light
#define flash scene[3]
#define sun_direction scene[4]
#define sun scene[5]
#define zenith scene[6]
#define horizon scene[7]
#define ambient scene[8]
#define rock scene[9]
#define heat scene[10].x
#define fog_density scene[11].x
#define mist scene[12].x  // 1 over a sea of cloud, into which whatever is low fades
#define shadow_bias scene[13].x  // metres
#define light_map_corner scene[14].xy
#define light_map_scale scene[15].xy  // one over its size
#define volume_corner scene[16]  // of the light volume
#define volume_scale scene[17]  // one over its size
#define volume_layer scene[18].x  // metres from one layer to the next
#define cover_dark scene[19]  // of the moss or the ash
#define cover_light scene[20]
#define cracks scene[21].x
#define ripples scene[22].x
#define magnification scene[23].x
#define target_at scene[24]  // the middle of the enemy that the player is fighting
#define target_shape scene[25]  // its half width and half height, and 1 while there is one
#define moss scene[26].x
#define molten_sea scene[27].x
#define overcast scene[28].x
#define stars scene[29].x
#define wind scene[30].xy
#define crater scene[31]
#define sea_gap scene[32].x  // metres round the eye within which no sea shows

#define time clock.x
#define lag clock.y
