<tileset name="other" tilewidth="16" tileheight="16">
 <image source="../pictures/colors.png"/>
 <tile id="1" type="bush"><properties><property name="used" type="int" value="0"/></properties></tile>
</tileset>
