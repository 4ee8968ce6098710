<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en_GB">
<context>
    <name>Commands</name>
    <message>
        <source>Reorder</source>
        <translation>调整顺序</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Change moments</source>
        <translation>更改时刻</translation>
    </message>
    <message>
        <source>Hide</source>
        <translation>隐藏</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>显示</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>解锁</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>移动</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>创建副本</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>粘贴</translation>
    </message>
    <message>
        <source>Lights show after dark, so the preview has moved to 21:00</source>
        <translation>灯光在天黑后才看得见，预览已移到 21:00</translation>
    </message>
    <message>
        <source>Lighting</source>
        <translation>光照</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>灯光</translation>
    </message>
    <message>
        <source>Add image</source>
        <translation>添加图片</translation>
    </message>
    <message>
        <source>Add effect</source>
        <translation>添加特效</translation>
    </message>
    <message>
        <source>Apply day preset</source>
        <translation>应用昼夜预设</translation>
    </message>
    <message>
        <source>Add layer</source>
        <translation>添加图层</translation>
    </message>
    <message>
        <source>Light on %1</source>
        <translation>%1 上的灯光</translation>
    </message>
    <message>
        <source>Add lights</source>
        <translation>添加灯光</translation>
    </message>
    <message>
        <source>Shadows of %1</source>
        <translation>%1 的阴影</translation>
    </message>
    <message>
        <source>Add shadows</source>
        <translation>添加阴影</translation>
    </message>
    <message>
        <source>Add light</source>
        <translation>添加灯光</translation>
    </message>
    <message>
        <source>Apply preset</source>
        <translation>应用预设</translation>
    </message>
    <message>
        <source>Lay lamps</source>
        <translation>排布灯光</translation>
    </message>
    <message>
        <source>Make preset</source>
        <translation>创建预设</translation>
    </message>
    <message>
        <source>Update preset</source>
        <translation>更新预设</translation>
    </message>
    <message>
        <source>Revert to preset</source>
        <translation>还原为预设</translation>
    </message>
    <message>
        <source>Unlink from preset</source>
        <translation>取消与预设的关联</translation>
    </message>
    <message>
        <source>Delete preset</source>
        <translation>删除预设</translation>
    </message>
    <message>
        <source>Rename preset</source>
        <translation>重命名预设</translation>
    </message>
    <message>
        <source>Import presets</source>
        <translation>导入预设</translation>
    </message>
    <message>
        <source>Relink</source>
        <translation>重新链接</translation>
    </message>
    <message>
        <source>Align</source>
        <translation>对齐</translation>
    </message>
    <message>
        <source>Distribute</source>
        <translation>分布</translation>
    </message>
    <message>
        <source>%1 row</source>
        <translation>%1 灯排</translation>
    </message>
    <message>
        <source>Add glow</source>
        <translation>添加自发光</translation>
    </message>
    <message>
        <source>Correct thing</source>
        <translation>修正立体物</translation>
    </message>
    <message>
        <source>Shape of %1</source>
        <translation>%1 的形状</translation>
    </message>
    <message>
        <source>Join of %1</source>
        <translation>%1 的合并</translation>
    </message>
    <message>
        <source>Join things</source>
        <translation>合并立体物</translation>
    </message>
    <message>
        <source>Split of %1</source>
        <translation>%1 的拆分</translation>
    </message>
    <message>
        <source>Split thing</source>
        <translation>拆分立体物</translation>
    </message>
    <message>
        <source>Tile surface</source>
        <translation>图块表面</translation>
    </message>
    <message>
        <source>Change look</source>
        <translation>更改外观</translation>
    </message>
    <message>
        <source>Add colour table</source>
        <translation>添加颜色查找表</translation>
    </message>
    <message>
        <source>Add state</source>
        <translation>添加状态</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Delete state</source>
        <translation>删除状态</translation>
    </message>
    <message>
        <source>Restack states</source>
        <translation>调整状态顺序</translation>
    </message>
    <message>
        <source>Change state</source>
        <translation>更改状态</translation>
    </message>
    <message>
        <source>All lights</source>
        <translation>所有灯光</translation>
    </message>
    <message>
        <source>Tag %1</source>
        <translation>标签 %1</translation>
    </message>
    <message>
        <source>Preset %1</source>
        <translation>预设 %1</translation>
    </message>
    <message>
        <source>That is a rule of the project now, for every level with this art</source>
        <translation>它现在是项目的规则，用于所有使用此素材的关卡</translation>
    </message>
    <message>
        <source>Push up to the project</source>
        <translation>推送到项目</translation>
    </message>
    <message>
        <source>Follow the project</source>
        <translation>跟随项目</translation>
    </message>
    <message>
        <source>Take out of the project</source>
        <translation>移出项目</translation>
    </message>
    <message>
        <source>Change day</source>
        <translation>更换昼夜</translation>
    </message>
    <message>
        <source>Add day</source>
        <translation>添加昼夜</translation>
    </message>
    <message>
        <source>Walls</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Ground</source>
        <translation>地面</translation>
    </message>
    <message>
        <source>Platforms</source>
        <translation>平台</translation>
    </message>
</context>
<context>
    <name>Dialogs</name>
    <message>
        <source>Duskline scenes (*.dusk)</source>
        <translation>Duskline 场景 (*.dusk)</translation>
    </message>
    <message>
        <source>Save the changes to “%1”? They are lost if you do not.</source>
        <translation>要保存对“%1”的更改吗？不保存则会丢失。</translation>
    </message>
    <message>
        <source>“%1” has been changed by another program. Save over those changes?

To keep both, cancel and use Save As.</source>
        <translation>“%1”已被其他程序更改。要覆盖那些更改吗？

若想两者都保留，请取消并使用“另存为”。</translation>
    </message>
    <message>
        <source>Choose an image</source>
        <translation>选择图片</translation>
    </message>
    <message>
        <source>Choose an effect</source>
        <translation>选择特效</translation>
    </message>
    <message>
        <source>Duskline effects (*.effect)</source>
        <translation>Duskline 特效 (*.effect)</translation>
    </message>
    <message>
        <source>Open a scene or a map</source>
        <translation>打开场景或地图</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>Choose a map</source>
        <translation>选择地图</translation>
    </message>
    <message>
        <source>Tiled maps and LDtk projects (*.tmx *.tmj *.json *.ldtk)</source>
        <translation>Tiled 地图和 LDtk 项目 (*.tmx *.tmj *.json *.ldtk)</translation>
    </message>
    <message>
        <source>Choose a level</source>
        <translation>选择关卡</translation>
    </message>
    <message>
        <source>Save the scene</source>
        <translation>保存场景</translation>
    </message>
    <message>
        <source>Export to a folder of your game</source>
        <translation>导出到游戏的文件夹</translation>
    </message>
    <message>
        <source>Export here</source>
        <translation>导出到此处</translation>
    </message>
    <message>
        <source>That folder holds the output of another scene of this name, “%1”.

To keep both, cancel and choose another folder, or rename one of the scenes.</source>
        <translation>该文件夹中已有另一个同名场景“%1”的输出。

若要两者都保留，请取消并另选文件夹，或重命名其中一个场景。</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>替换它</translation>
    </message>
    <message>
        <source>Images and sprite sheets (%1)</source>
        <translation>图像和精灵表 (%1)</translation>
    </message>
    <message>
        <source>Images (%1)</source>
        <translation>图像 (%1)</translation>
    </message>
    <message>
        <source>Scenes, maps and worlds (%1)</source>
        <translation>场景、地图和世界 (%1)</translation>
    </message>
    <message>
        <source>Choose a world or a map</source>
        <translation>选择世界或地图</translation>
    </message>
    <message>
        <source>Worlds and maps (%1)</source>
        <translation>世界和地图 (%1)</translation>
    </message>
    <message>
        <source>Open a folder of maps</source>
        <translation>打开地图文件夹</translation>
    </message>
    <message>
        <source>Name a new project, or choose one</source>
        <translation>为新项目命名，或选择已有项目</translation>
    </message>
    <message>
        <source>Duskline projects (*.duskproject)</source>
        <translation>Duskline 项目 (*.duskproject)</translation>
    </message>
    <message>
        <source>The file has several levels.</source>
        <translation>该文件包含多个关卡。</translation>
    </message>
</context>
<context>
    <name>FilmText</name>
    <message>
        <source>A film of the day</source>
        <translation>一天的影片</translation>
    </message>
    <message>
        <source>WebM: small and smooth</source>
        <translation>WebM：体积小且流畅</translation>
    </message>
    <message>
        <source>GIF: large, but loops anywhere</source>
        <translation>GIF：体积大，但到处都能循环播放</translation>
    </message>
    <message>
        <source>&amp;Format</source>
        <translation>格式(&amp;F)</translation>
    </message>
    <message>
        <source>Longer &amp;side</source>
        <translation>长边(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Length</source>
        <translation>时长(&amp;L)</translation>
    </message>
</context>
<context>
    <name>FramePicker</name>
    <message>
        <source>%1: an animation of %2 frames</source>
        <translation>%1：共 %2 帧的动画</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>精灵表</translation>
    </message>
    <message>
        <source>Search by name</source>
        <translation>按名称搜索</translation>
    </message>
    <message>
        <source>Frames</source>
        <translation>帧</translation>
    </message>
</context>
<context>
    <name>Gizmo</name>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Soft edge</source>
        <translation>柔边</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>核心</translation>
    </message>
    <message>
        <source>%1 px</source>
        <translation>%1 像素</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>(double-click removes it)</source>
        <translation>（双击可删除）</translation>
    </message>
    <message>
        <source>(drag to add one)</source>
        <translation>（拖动可添加）</translation>
    </message>
    <message>
        <source>Twist angle</source>
        <translation>扭曲角度</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>衰减距离</translation>
    </message>
    <message>
        <source>Outer cone</source>
        <translation>外锥角</translation>
    </message>
    <message>
        <source>Inner cone</source>
        <translation>内锥角</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Source radius</source>
        <translation>光源半径</translation>
    </message>
    <message>
        <source>Sundial</source>
        <translation>日晷</translation>
    </message>
    <message>
        <source>Noon shadow</source>
        <translation>正午的影子</translation>
    </message>
    <message>
        <source>%1°, sun %2° high</source>
        <translation>%1°，太阳高 %2°</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>(Shift for steps of 15°)</source>
        <translation>（按住 Shift 以 15° 步进）</translation>
    </message>
    <message>
        <source>Vortex centre</source>
        <translation>漩涡中心</translation>
    </message>
    <message>
        <source>Vortex radius</source>
        <translation>漩涡半径</translation>
    </message>
    <message>
        <source>Zoom in to edit the outline</source>
        <translation>放大后可编辑轮廓</translation>
    </message>
    <message>
        <source>Inner radius</source>
        <translation>内半径</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
</context>
<context>
    <name>ImportFlow</name>
    <message>
        <source>The map cannot be imported.</source>
        <translation>无法导入该地图。</translation>
    </message>
    <message>
        <source>The file cannot be added.</source>
        <translation>无法添加该文件。</translation>
    </message>
</context>
<context>
    <name>Inspector</name>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>Day presets…</source>
        <translation>昼夜预设…</translation>
    </message>
    <message>
        <source>Replace the sky, the sun, the moon and the grading</source>
        <translation>替换天空、太阳、月亮和调色</translation>
    </message>
    <message>
        <source>From another scene…</source>
        <translation>来自其他场景…</translation>
    </message>
    <message>
        <source>Cast shadows</source>
        <translation>投射阴影</translation>
    </message>
    <message>
        <source>Add an occluder that follows all of this layer, even while it is hidden</source>
        <translation>添加一个跟随整个图层的遮挡体，图层隐藏时也有效</translation>
    </message>
    <message>
        <source>Add effect</source>
        <translation>添加特效</translation>
    </message>
    <message>
        <source>The effect cannot be used.</source>
        <translation>无法使用该特效。</translation>
    </message>
    <message>
        <source>Vortex</source>
        <translation>漩涡</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>来自文件…</translation>
    </message>
    <message>
        <source>Apply effect earlier</source>
        <translation>提前应用特效</translation>
    </message>
    <message>
        <source>Apply effect later</source>
        <translation>推后应用特效</translation>
    </message>
    <message>
        <source>Remove effect</source>
        <translation>移除特效</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>多个值</translation>
    </message>
    <message>
        <source>Colour temperature</source>
        <translation>色温</translation>
    </message>
    <message>
        <source>A candle is about 1,900 K, a bulb 2,700, the noon sun 5,500 and shade 8,000.</source>
        <translation>烛光约 1900 K，灯泡 2700，正午阳光 5500，阴影处 8000。</translation>
    </message>
    <message>
        <source>Temperature</source>
        <translation>色温</translation>
    </message>
    <message>
        <source>Choose a file</source>
        <translation>选择文件</translation>
    </message>
    <message>
        <source>The file cannot be used.</source>
        <translation>无法使用该文件。</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Key for %1</source>
        <translation>%1 的关键帧</translation>
    </message>
    <message>
        <source>The same all day. Click to set a key at this hour.</source>
        <translation>全天不变。单击可在当前时间设置关键帧。</translation>
    </message>
    <message>
        <source>Keyed over the day: an edit, or a click here, adds a key at this hour.</source>
        <translation>随时间变化：编辑数值或单击此处，会在当前时间添加关键帧。</translation>
    </message>
    <message>
        <source>An edit changes the key at this hour. Click to remove it; right-click for its easing.</source>
        <translation>编辑会更改当前时间的关键帧。单击可删除，右击可设置缓动。</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Take the hour of the preview</source>
        <translation>使用预览的时间</translation>
    </message>
    <message>
        <source>Channel %1</source>
        <translation>通道 %1</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>描边</translation>
    </message>
    <message>
        <source>Add square</source>
        <translation>添加方形</translation>
    </message>
    <message>
        <source>Cast a shadow with the shape of the image</source>
        <translation>按图片的形状投射阴影</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>%1 points</source>
        <translation>%1 个点</translation>
    </message>
    <message>
        <source>Trace outline</source>
        <translation>描出轮廓</translation>
    </message>
    <message>
        <source>Cast no shadow</source>
        <translation>不投射阴影</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%2 中的 %1</translation>
    </message>
    <message>
        <source>Choose a frame</source>
        <translation>选择帧</translation>
    </message>
    <message>
        <source>Change frame</source>
        <translation>更换帧</translation>
    </message>
    <message>
        <source>What it stands on</source>
        <translation>附着在什么上</translation>
    </message>
    <message>
        <source>In which layer</source>
        <translation>在哪个图层</translation>
    </message>
    <message>
        <source>1 match</source>
        <translation>1 个匹配</translation>
    </message>
    <message>
        <source>%L1 matches</source>
        <translation>%L1 个匹配</translation>
    </message>
    <message>
        <source>All its tiles…</source>
        <translation>它的所有图块…</translation>
    </message>
    <message>
        <source>Not repeated</source>
        <translation>不重复</translation>
    </message>
    <message>
        <source>Any tile or object</source>
        <translation>任意图块或对象</translation>
    </message>
    <message>
        <source>Class %1</source>
        <translation>类 %1</translation>
    </message>
    <message>
        <source>Tiles of %1</source>
        <translation>%1 的图块</translation>
    </message>
    <message>
        <source>In any shown layer</source>
        <translation>任意可见图层中</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>%1 中</translation>
    </message>
    <message>
        <source>Choose the tiles; Ctrl-click for several</source>
        <translation>选择图块；按住 Ctrl 单击可多选</translation>
    </message>
    <message>
        <source>Change what it is repeated on</source>
        <translation>更改重复的对象</translation>
    </message>
    <message>
        <source>Add property</source>
        <translation>添加属性</translation>
    </message>
    <message>
        <source>text, 12, true</source>
        <translation>文本、12、true</translation>
    </message>
    <message>
        <source>Add this hour</source>
        <translation>添加当前时间</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>An edit overrides the preset here alone.</source>
        <translation>编辑只在此处覆盖预设。</translation>
    </message>
    <message>
        <source>An edit changes the preset, and every light that follows it.</source>
        <translation>编辑会更改预设，以及跟随它的所有灯光。</translation>
    </message>
    <message>
        <source>No preset</source>
        <translation>无预设</translation>
    </message>
    <message>
        <source>Preset: %1</source>
        <translation>预设：%1</translation>
    </message>
    <message>
        <source>Edit these</source>
        <translation>编辑这些灯光</translation>
    </message>
    <message>
        <source>Edit this light</source>
        <translation>编辑此灯光</translation>
    </message>
    <message>
        <source>Edit preset (%1)</source>
        <translation>编辑预设（%1）</translation>
    </message>
    <message>
        <source>Save as a new preset…</source>
        <translation>另存为新预设…</translation>
    </message>
    <message>
        <source>Name of the preset</source>
        <translation>预设名称</translation>
    </message>
    <message>
        <source>Put the overrides into the preset</source>
        <translation>将覆盖项写入预设</translation>
    </message>
    <message>
        <source>Drop the overrides</source>
        <translation>放弃覆盖项</translation>
    </message>
    <message>
        <source>Unlink from the preset</source>
        <translation>取消与预设的关联</translation>
    </message>
    <message>
        <source>Linear to the next key</source>
        <translation>线性过渡到下一关键帧</translation>
    </message>
    <message>
        <source>Smooth to the next key</source>
        <translation>平滑过渡到下一关键帧</translation>
    </message>
    <message>
        <source>Hold until the next key</source>
        <translation>保持到下一关键帧</translation>
    </message>
    <message>
        <source>Remove all keys</source>
        <translation>删除所有关键帧</translation>
    </message>
    <message>
        <source>On</source>
        <translation>开启</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>天空</translation>
    </message>
    <message>
        <source>Sprites of %1</source>
        <translation>%1 的精灵</translation>
    </message>
    <message>
        <source>One for each thing</source>
        <translation>每个完整立体物上一个</translation>
    </message>
    <message>
        <source>Change state</source>
        <translation>更改状态</translation>
    </message>
    <message>
        <source>Looks…</source>
        <translation>外观…</translation>
    </message>
    <message>
        <source>Portal</source>
        <translation>传送门</translation>
    </message>
    <message>
        <source>Portal of fire</source>
        <translation>火焰传送门</translation>
    </message>
    <message>
        <source>Portal of frost</source>
        <translation>寒冰传送门</translation>
    </message>
    <message>
        <source>Whirlpool</source>
        <translation>水涡</translation>
    </message>
    <message>
        <source>Only the twist</source>
        <translation>仅扭曲</translation>
    </message>
    <message>
        <source>Click to add or remove a key at this second of the cue.</source>
        <translation>单击以在演出的这一秒添加或删除关键帧。</translation>
    </message>
</context>
<context>
    <name>MapFlow</name>
    <message>
        <source>Reading the map…</source>
        <translation>正在读取地图…</translation>
    </message>
    <message>
        <source>Import map</source>
        <translation>导入地图</translation>
    </message>
    <message>
        <source>Unlink map</source>
        <translation>取消与地图的关联</translation>
    </message>
    <message>
        <source>Add sprite</source>
        <translation>添加精灵</translation>
    </message>
    <message>
        <source>Choose frames or animations to add</source>
        <translation>选择要添加的帧或动画</translation>
    </message>
    <message>
        <source>All levels, as a project</source>
        <translation>所有关卡，作为一个项目</translation>
    </message>
</context>
<context>
    <name>Messages</name>
    <message>
        <source>the compressed data is damaged</source>
        <translation>压缩数据已损坏</translation>
    </message>
    <message>
        <source>the compressed data is cut short</source>
        <translation>压缩数据被截断</translation>
    </message>
    <message>
        <source>no such file</source>
        <translation>没有此文件</translation>
    </message>
    <message>
        <source>is larger than the limit of %1 MB</source>
        <translation>超过 %1 MB 的上限</translation>
    </message>
    <message>
        <source>is a folder, not a file</source>
        <translation>是文件夹，不是文件</translation>
    </message>
    <message>
        <source>is not a plain file</source>
        <translation>不是普通文件</translation>
    </message>
    <message>
        <source>cannot be read: %1</source>
        <translation>无法读取：%1</translation>
    </message>
    <message>
        <source>cannot be written: it is not a plain file</source>
        <translation>无法写入：它不是普通文件</translation>
    </message>
    <message>
        <source>cannot be written: it is read-only</source>
        <translation>无法写入：它是只读的</translation>
    </message>
    <message>
        <source>cannot be written: %1</source>
        <translation>无法写入：%1</translation>
    </message>
    <message>
        <source>%1 is not a base64 digit</source>
        <translation>%1 不是 base64 字符</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1：%2</translation>
    </message>
    <message>
        <source>%1:%2: %3</source>
        <translation>%1:%2：%3</translation>
    </message>
    <message>
        <source>no such file (there is %1: the letter case differs)</source>
        <translation>没有此文件（有一个 %1：字母大小写不同）</translation>
    </message>
    <message>
        <source>is not from an export, so it is not overwritten; export to another folder, or move that file away</source>
        <translation>不是导出生成的文件，因此不会覆盖；请导出到其他文件夹，或移走该文件</translation>
    </message>
    <message>
        <source>%1: was written from another scene, %2, so it is not overwritten; rename one of the two scenes, or choose another folder</source>
        <translation>%1：由另一个场景 %2 写入，因此不会覆盖；请重命名其中一个场景，或另选文件夹</translation>
    </message>
    <message>
        <source>the folder cannot be made: %1</source>
        <translation>无法创建文件夹：%1</translation>
    </message>
    <message>
        <source>was changed after it was written, so it is not overwritten; move it away</source>
        <translation>写入后被改动过，因此不会覆盖；请将它移走</translation>
    </message>
    <message>
        <source>%1: no such file, so %2 is used in its place</source>
        <translation>%1：没有此文件，因此改用 %2</translation>
    </message>
    <message>
        <source>%1: Duskline reads only PNG, JPEG and Aseprite files; export it as %2 in the same folder, and that is used</source>
        <translation>%1：Duskline 只能读取 PNG、JPEG 和 Aseprite 文件；请在同一文件夹中将其导出为 %2，之后会使用该文件</translation>
    </message>
    <message>
        <source>it has more tiles than the limit of %1</source>
        <translation>图块数量超过上限 %1</translation>
    </message>
    <message>
        <source>%1: an image that is embedded there cannot be read: %2</source>
        <translation>%1：无法读取其中内嵌的图像：%2</translation>
    </message>
    <message>
        <source>the file ends too early; it is cut short or a tag is not closed</source>
        <translation>文件过早结束；它被截断了，或有标签未闭合</translation>
    </message>
    <message>
        <source>not valid XML: %1</source>
        <translation>不是有效的 XML：%1</translation>
    </message>
    <message>
        <source>is not valid UTF-8; save it as UTF-8, or declare its encoding</source>
        <translation>不是有效的 UTF-8；请保存为 UTF-8，或声明其编码</translation>
    </message>
    <message>
        <source>tags nest deeper than the limit of %1</source>
        <translation>标签嵌套深度超过上限 %1</translation>
    </message>
    <message>
        <source>is one level of an LDtk project; choose the project&apos;s .ldtk file</source>
        <translation>是 LDtk 项目中的单个关卡；请选择项目的 .ldtk 文件</translation>
    </message>
    <message>
        <source>the %1 of a %2, %3, is past the limits of %4 to %5</source>
        <translation>%2 的 %1（%3）超出范围 %4 到 %5</translation>
    </message>
    <message>
        <source>is a Tiled map, which has no levels to choose from</source>
        <translation>是 Tiled 地图，没有可选的关卡</translation>
    </message>
    <message>
        <source>an entity&apos;s nine-slice has more than 100000 pieces</source>
        <translation>实体的九宫格超过 100000 块</translation>
    </message>
    <message>
        <source>the level&apos;s background is not drawn: %1</source>
        <translation>未绘制关卡背景：%1</translation>
    </message>
    <message>
        <source>the layer defines no value %1</source>
        <translation>图层未定义值 %1</translation>
    </message>
    <message>
        <source>this cell lies past the limit of %1 pixels</source>
        <translation>此单元格超出 %1 像素的上限</translation>
    </message>
    <message>
        <source>the level %1 has left the project; import another by its name</source>
        <translation>关卡 %1 已不在项目中；请按名称导入其他关卡</translation>
    </message>
    <message>
        <source>the project defines nothing with this uid</source>
        <translation>项目中没有使用此 uid 的定义</translation>
    </message>
    <message>
        <source>it is built into LDtk; use a tileset of your own</source>
        <translation>它是 LDtk 内置的；请使用自己的图块集</translation>
    </message>
    <message>
        <source>tiles of %1 are not drawn: %2</source>
        <translation>未绘制 %1 的图块：%2</translation>
    </message>
    <message>
        <source>the sheet has no frame called %1</source>
        <translation>精灵表中没有名为 %1 的帧</translation>
    </message>
    <message>
        <source>%1 should be %2 numbers up to %3, and is %4</source>
        <translation>%1 应为 %2 个不超过 %3 的数，实际为 %4</translation>
    </message>
    <message>
        <source>is a binary property list; save it as XML (plutil -convert xml1)</source>
        <translation>是二进制属性列表；请保存为 XML（plutil -convert xml1）</translation>
    </message>
    <message>
        <source>is not a sprite sheet: it has no &quot;frames&quot;</source>
        <translation>不是精灵表：它没有 &quot;frames&quot;</translation>
    </message>
    <message>
        <source>its frames do not fit in a picture at the limit of %1 pixels a side</source>
        <translation>它的帧放不进一张边长上限为 %1 像素的图片</translation>
    </message>
    <message>
        <source>a frame&apos;s &quot;triangles&quot; should be up to %1 threes of indices into its &quot;verticesUV&quot;</source>
        <translation>帧的 &quot;triangles&quot; 应为至多 %1 组指向其 &quot;verticesUV&quot; 的三元索引</translation>
    </message>
    <message>
        <source>has no frames</source>
        <translation>没有任何帧</translation>
    </message>
    <message>
        <source>the names of its frames do not tell which tag has which, so its tags are left out; export it with the file name format {title} #{tag} {frame} and with split tags, or use the .aseprite file</source>
        <translation>无法从帧名判断各标签包含哪些帧，因此忽略了标签；请用文件名格式 {title} #{tag} {frame} 并拆分标签来导出，或直接使用 .aseprite 文件</translation>
    </message>
    <message>
        <source>the compression %1 is unknown</source>
        <translation>未知的压缩方式 %1</translation>
    </message>
    <message>
        <source>its data inflates past the %1 cells of its size</source>
        <translation>数据解压后超过其尺寸对应的 %1 个单元格</translation>
    </message>
    <message>
        <source>%1 is not a GID</source>
        <translation>%1 不是 GID</translation>
    </message>
    <message>
        <source>it has no data</source>
        <translation>它没有数据</translation>
    </message>
    <message>
        <source>the encoding %1 is unknown</source>
        <translation>未知的编码 %1</translation>
    </message>
    <message>
        <source>its data holds %1 cells, and its size needs %2</source>
        <translation>数据包含 %1 个单元格，而其尺寸需要 %2 个</translation>
    </message>
    <message>
        <source>is not a file of Tiled&apos;s</source>
        <translation>不是 Tiled 的文件</translation>
    </message>
    <message>
        <source>%1 should be a text</source>
        <translation>%1 应为文本</translation>
    </message>
    <message>
        <source>%1 should be a number from %2 to %3, and is %4</source>
        <translation>%1 应为 %2 到 %3 之间的数，实际为 %4</translation>
    </message>
    <message>
        <source>%1 is missing</source>
        <translation>缺少 %1</translation>
    </message>
    <message>
        <source>%1 should be a colour, and is %2</source>
        <translation>%1 应为颜色，实际为 %2</translation>
    </message>
    <message>
        <source>expected an object in { }, found %1</source>
        <translation>应为 { } 中的对象，实际为 %1</translation>
    </message>
    <message>
        <source>%1 should be a list</source>
        <translation>%1 应为列表</translation>
    </message>
    <message>
        <source>a tile&apos;s shapes can have at most %1 points</source>
        <translation>一个图块的形状最多有 %1 个点</translation>
    </message>
    <message>
        <source>they are Tiled&apos;s own, for automapping rules</source>
        <translation>它们是 Tiled 自带的，用于自动映射规则</translation>
    </message>
    <message>
        <source>is not a Tiled tileset</source>
        <translation>不是 Tiled 图块集</translation>
    </message>
    <message>
        <source>objects of a missing template have only what the map says of them: %1</source>
        <translation>模板缺失的对象只保留地图中写明的内容：%1</translation>
    </message>
    <message>
        <source>is not a Tiled template</source>
        <translation>不是 Tiled 模板</translation>
    </message>
    <message>
        <source>the template&apos;s object names the template %1; templates cannot nest or form a cycle</source>
        <translation>模板的对象引用了模板 %1；模板不能嵌套或形成循环</translation>
    </message>
    <message>
        <source>the orientation %1 cannot be read; orthogonal, isometric, staggered, hexagonal and oblique can</source>
        <translation>无法读取地图方向 %1；支持 orthogonal、isometric、staggered、hexagonal 和 oblique</translation>
    </message>
    <message>
        <source>its classes give the map more values, or nest deeper, than the limit of %1 values, %2 deep</source>
        <translation>它的类给地图带来的值过多或嵌套过深，上限为 %1 个值、%2 层</translation>
    </message>
    <message>
        <source>the blend mode %1 is unknown</source>
        <translation>未知的混合模式 %1</translation>
    </message>
    <message>
        <source>the layer type %1 is unknown</source>
        <translation>未知的图层类型 %1</translation>
    </message>
    <message>
        <source>the layer %1 is not drawn: %2</source>
        <translation>未绘制图层 %1：%2</translation>
    </message>
    <message>
        <source>past the limit of %1 cells in a layer, or %2 in a map</source>
        <translation>超过上限：每个图层 %1 个单元格，每张地图 %2 个</translation>
    </message>
    <message>
        <source>a tile lies past the limit of %1 pixels</source>
        <translation>有图块超出 %1 像素的上限</translation>
    </message>
    <message>
        <source>is a Tiled %1; choose a map that uses it</source>
        <translation>是 Tiled 的 %1；请选择使用它的地图</translation>
    </message>
    <message>
        <source>is a Duskline scene, not a map</source>
        <translation>是 Duskline 场景，不是地图</translation>
    </message>
    <message>
        <source>is not a Tiled map, an LDtk project or a sprite sheet</source>
        <translation>不是 Tiled 地图、LDtk 项目或精灵表</translation>
    </message>
    <message>
        <source>there is not enough memory to read a source</source>
        <translation>内存不足，无法读取源文件</translation>
    </message>
    <message>
        <source>a bake</source>
        <translation>烘焙结果</translation>
    </message>
    <message>
        <source>is not from a bake, so it is not overwritten; bake to another folder, or move that file away</source>
        <translation>不是烘焙生成的文件，因此不会覆盖；请烘焙到其他文件夹，或移走该文件</translation>
    </message>
    <message>
        <source>the level is past the limit of %1 texels for each hour; bake a part of it, or at a smaller scale</source>
        <translation>关卡超过每个时刻 %1 个纹素的上限；请只烘焙一部分，或使用更小的比例</translation>
    </message>
    <message>
        <source>%1 is neither an hour nor one of the scene&apos;s moments</source>
        <translation>%1 既不是时间，也不是场景中的时刻</translation>
    </message>
    <message>
        <source>no hour is given</source>
        <translation>没有给出时间</translation>
    </message>
    <message>
        <source>%1 has left the map; it is kept, hidden, for the changes made to it</source>
        <translation>%1 已从地图中移除；因为对它做过修改，所以保留并隐藏</translation>
    </message>
    <message>
        <source>layer %1 has left the map; it is kept for what was added to it or refers to it</source>
        <translation>图层 %1 已从地图中移除；因为有内容添加到其中或引用了它，所以保留</translation>
    </message>
    <message>
        <source>the file has more tags than the limit of %1</source>
        <translation>文件中标签的数量超过上限 %1</translation>
    </message>
    <message>
        <source>has no level</source>
        <translation>没有关卡</translation>
    </message>
    <message>
        <source>has no level called %1</source>
        <translation>没有名为 %1 的关卡</translation>
    </message>
    <message>
        <source>%1; its levels are %2</source>
        <translation>%1；它的关卡有 %2</translation>
    </message>
    <message>
        <source>%1 and more</source>
        <translation>%1 等</translation>
    </message>
    <message>
        <source>the GID %1%2 is in no tileset%3, so it and any like it are left as gaps</source>
        <translation>GID %1%2 不属于任何图块集%3，因此它和同类图块留空</translation>
    </message>
    <message>
        <source> at column %1, row %2</source>
        <translation>（第 %1 列，第 %2 行）</translation>
    </message>
    <message>
        <source> (%1 has no tile %2)</source>
        <translation>（%1 没有图块 %2）</translation>
    </message>
    <message>
        <source>is an effect&apos;s shader; name the .effect file beside it</source>
        <translation>是效果的着色器；请指定它旁边的 .effect 文件</translation>
    </message>
    <message>
        <source>no effect called %1 comes with this Duskline</source>
        <translation>此版本的 Duskline 没有名为 %1 的内置效果</translation>
    </message>
    <message>
        <source>tiles of %1 are not drawn: its image was in a format that cannot be read</source>
        <translation>未绘制 %1 的图块：其图像格式无法读取</translation>
    </message>
    <message>
        <source>tiles of layer %1</source>
        <translation>图层 %1 的图块</translation>
    </message>
    <message>
        <source>the scene has no sheet called %1</source>
        <translation>场景中没有名为 %1 的精灵表</translation>
    </message>
    <message>
        <source>the frames of the sheet %1 are past the limit of %2 pixels in all, or one is over 1024x1024 and far larger than its image</source>
        <translation>精灵表 %1 的帧总像素超过上限 %2，或有一帧超过 1024x1024 且远大于其图像</translation>
    </message>
    <message>
        <source>a custom effect has no source, so it is not drawn</source>
        <translation>自定义效果没有来源，因此不会绘制</translation>
    </message>
    <message>
        <source>the parameter %1 of %2</source>
        <translation>%2 的参数 %1</translation>
    </message>
    <message>
        <source>%1 is unknown, so it is kept but has no effect</source>
        <translation>%1 未知，因此会保留但不起作用</translation>
    </message>
    <message>
        <source>%1 is of the wrong type, so its default is used</source>
        <translation>%1 的类型不对，因此使用其默认值</translation>
    </message>
    <message>
        <source>its intensity is 0</source>
        <translation>强度为 0</translation>
    </message>
    <message>
        <source>its glare and its fade are 0</source>
        <translation>内半径和衰减距离都为 0</translation>
    </message>
    <message>
        <source>its colour is black</source>
        <translation>颜色为黑色</translation>
    </message>
    <message>
        <source>its keys leave it dark whenever its schedule has it on</source>
        <translation>每当时间表让它亮起时，关键帧都使它变暗</translation>
    </message>
    <message>
        <source>the zone that it stands in keeps its schedule off</source>
        <translation>它所在的区域使其时间表保持关闭</translation>
    </message>
    <message>
        <source>%1: it is buried in a wall at %2, %3, so none of its light comes out; move it, or turn its shadows off</source>
        <translation>%1：它埋在 %2, %3 处的墙里，光完全透不出来；请移动它，或关闭它的阴影</translation>
    </message>
    <message>
        <source>%1; point the map or the sheet that names it at its new place</source>
        <translation>%1；请让引用它的地图或精灵表指向它的新位置</translation>
    </message>
    <message>
        <source>the sheet %1 has no frame called %2</source>
        <translation>精灵表 %1 中没有名为 %2 的帧</translation>
    </message>
    <message>
        <source>%1; &quot;duskline sync&quot; reads its source</source>
        <translation>%1；&quot;duskline sync&quot; 会读取它的来源</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>it is never on: %1</source>
        <translation>它从不亮起：%1</translation>
    </message>
    <message>
        <source>it lights nothing, since no lit layer shares a channel with it</source>
        <translation>它照不亮任何东西，因为没有受光图层与它共用通道</translation>
    </message>
    <message>
        <source>its layers and frames are past the limit of %1 pixels in all</source>
        <translation>它的图层和帧总像素超过上限 %1</translation>
    </message>
    <message>
        <source>a cel or a tileset is past the limit of %1 pixels a side</source>
        <translation>有 cel 或图块集超过每边 %1 像素的上限</translation>
    </message>
    <message>
        <source>a cel or a tileset of the Aseprite file is cut short</source>
        <translation>Aseprite 文件中有 cel 或图块集被截断</translation>
    </message>
    <message>
        <source>a tilemap layer&apos;s tileset is not in the file</source>
        <translation>文件中没有图块地图图层所用的图块集</translation>
    </message>
    <message>
        <source>the Aseprite file is cut short or damaged</source>
        <translation>Aseprite 文件被截断或已损坏</translation>
    </message>
    <message>
        <source>the Aseprite file&apos;s header is damaged</source>
        <translation>Aseprite 文件头已损坏</translation>
    </message>
    <message>
        <source>frame %1 of the Aseprite file is damaged</source>
        <translation>Aseprite 文件的第 %1 帧已损坏</translation>
    </message>
    <message>
        <source>a layer is of a type or a blend mode that this Duskline does not know</source>
        <translation>有图层使用了此版本 Duskline 不认识的类型或混合模式</translation>
    </message>
    <message>
        <source>it is past the limit of %1 layers, in groups %2 deep</source>
        <translation>超过上限：%1 个图层，分组深度 %2</translation>
    </message>
    <message>
        <source>a cel of the Aseprite file is damaged</source>
        <translation>Aseprite 文件中有 cel 已损坏</translation>
    </message>
    <message>
        <source>a tilemap&apos;s tiles are not of 32 bits</source>
        <translation>图块地图的图块不是 32 位的</translation>
    </message>
    <message>
        <source>is not an Aseprite file</source>
        <translation>不是 Aseprite 文件</translation>
    </message>
    <message>
        <source>the picture is %1x%2 pixels, past the limit of %3 a side</source>
        <translation>图片为 %1x%2 像素，超过每边 %3 的上限</translation>
    </message>
    <message>
        <source>is a Git LFS pointer, not the picture; run &quot;git lfs pull&quot;</source>
        <translation>是 Git LFS 指针，不是图片；请运行 &quot;git lfs pull&quot;</translation>
    </message>
    <message>
        <source>is not a PNG or JPEG picture, nor an Aseprite file</source>
        <translation>不是 PNG 或 JPEG 图片，也不是 Aseprite 文件</translation>
    </message>
    <message>
        <source>the PNG is damaged: %1</source>
        <translation>PNG 已损坏：%1</translation>
    </message>
    <message>
        <source>the JPEG is damaged: %1</source>
        <translation>JPEG 已损坏：%1</translation>
    </message>
    <message>
        <source>the PNG cannot be encoded: %1</source>
        <translation>无法编码 PNG：%1</translation>
    </message>
    <message>
        <source>no OpenGL context is current</source>
        <translation>没有当前的 OpenGL 上下文</translation>
    </message>
    <message>
        <source>Duskline needs OpenGL 3.3 or OpenGL ES 3.0, and this graphics driver offers %1</source>
        <translation>Duskline 需要 OpenGL 3.3 或 OpenGL ES 3.0，而此图形驱动提供的是 %1</translation>
    </message>
    <message>
        <source>%1x%2 pixels is past this graphics card&apos;s limit of %3 a side</source>
        <translation>%1x%2 像素超过了此显卡每边 %3 的上限</translation>
    </message>
    <message>
        <source>the graphics driver cannot draw a picture of %1x%2 pixels</source>
        <translation>图形驱动无法绘制 %1x%2 像素的图片</translation>
    </message>
    <message>
        <source>%1: it needs a function &quot;vec4 effect(vec2 uv)&quot; with all its brackets closed (%2)</source>
        <translation>%1：需要一个函数 &quot;vec4 effect(vec2 uv)&quot;，且所有括号都要闭合（%2）</translation>
    </message>
    <message>
        <source>a merge conflict marker; resolve the conflict first</source>
        <translation>有合并冲突标记；请先解决冲突</translation>
    </message>
    <message>
        <source>the file is empty</source>
        <translation>文件为空</translation>
    </message>
    <message>
        <source>there are more objects than the limit of %1</source>
        <translation>对象数量超过上限 %1</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>%1 到 %2 之间的数</translation>
    </message>
    <message>
        <source>a shape can have at most %1 points</source>
        <translation>一个形状最多有 %1 个点</translation>
    </message>
    <message>
        <source>%1 cannot be a key: it must be a lower-case GLSL name, used once, that is no swizzle and not one of the shader&apos;s inputs</source>
        <translation>%1 不能用作键：它必须是小写的 GLSL 名称，只用一次，且不是分量选择符或着色器的输入</translation>
    </message>
    <message>
        <source>the key of a parameter that is a number</source>
        <translation>某个数值参数的键</translation>
    </message>
    <message>
        <source>an effect can have at most %1 phases</source>
        <translation>一个效果最多有 %1 个相位</translation>
    </message>
    <message>
        <source>a Duskline effect</source>
        <translation>Duskline 效果</translation>
    </message>
    <message>
        <source>has no function &quot;vec4 effect(vec2 uv)&quot;</source>
        <translation>没有函数 &quot;vec4 effect(vec2 uv)&quot;</translation>
    </message>
    <message>
        <source>an effect can have at most %1 parameters</source>
        <translation>一个效果最多有 %1 个参数</translation>
    </message>
    <message>
        <source>it holds fewer tiles than &quot;count&quot; says</source>
        <translation>图块数量少于 &quot;count&quot; 所写</translation>
    </message>
    <message>
        <source>a tile lies past the limit of coordinates</source>
        <translation>有图块超出坐标上限</translation>
    </message>
    <message>
        <source>a tile names a stamp that is not there</source>
        <translation>有图块引用了不存在的图章</translation>
    </message>
    <message>
        <source>it holds more tiles than &quot;count&quot; says</source>
        <translation>图块数量多于 &quot;count&quot; 所写</translation>
    </message>
    <message>
        <source>a stamp begins with an index in &quot;sheets&quot;, and a tile&apos;s number</source>
        <translation>图章应以 &quot;sheets&quot; 中的索引和图块编号开头</translation>
    </message>
    <message>
        <source>a scene can have at most %1 tiles</source>
        <translation>一个场景最多有 %1 个图块</translation>
    </message>
    <message>
        <source>an object</source>
        <translation>一个对象</translation>
    </message>
    <message>
        <source>a list of %1</source>
        <translation>含 %1 项的列表</translation>
    </message>
    <message>
        <source>expected %1, found %2</source>
        <translation>应为%1，实际为 %2</translation>
    </message>
    <message>
        <source>true or false</source>
        <translation>true 或 false</translation>
    </message>
    <message>
        <source>a text in quotes</source>
        <translation>带引号的文本</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>一个数</translation>
    </message>
    <message>
        <source>a whole number</source>
        <translation>一个整数</translation>
    </message>
    <message>
        <source>a list of %1 numbers</source>
        <translation>含 %1 个数的列表</translation>
    </message>
    <message>
        <source>two numbers such as [1, 2]</source>
        <translation>两个数，例如 [1, 2]</translation>
    </message>
    <message>
        <source>a colour, &quot;#RRGGBB&quot; or &quot;#RRGGBBAA&quot;</source>
        <translation>颜色，即 &quot;#RRGGBB&quot; 或 &quot;#RRGGBBAA&quot;</translation>
    </message>
    <message>
        <source>the key %1 is missing</source>
        <translation>缺少键 %1</translation>
    </message>
    <message>
        <source>this key is unknown; the keys here are %1</source>
        <translation>未知的键；此处可用的键有 %1</translation>
    </message>
    <message>
        <source>not %1: it lacks &quot;format&quot;: %2</source>
        <translation>不是%1：缺少 &quot;format&quot;: %2</translation>
    </message>
    <message>
        <source>the file is of format version %1, and this Duskline reads up to version %2</source>
        <translation>文件的格式版本为 %1，而此版本的 Duskline 最高只能读取版本 %2</translation>
    </message>
    <message>
        <source>a whole number from 1 to %1</source>
        <translation>1 到 %1 之间的整数</translation>
    </message>
    <message>
        <source>an object in { }</source>
        <translation>{ } 中的对象</translation>
    </message>
    <message>
        <source>a list in [ ]</source>
        <translation>[ ] 中的列表</translation>
    </message>
    <message>
        <source>the file is UTF-16; save it as UTF-8</source>
        <translation>文件是 UTF-16 编码；请保存为 UTF-8</translation>
    </message>
    <message>
        <source>a comment, which JSON does not allow</source>
        <translation>有注释，而 JSON 不允许注释</translation>
    </message>
    <message>
        <source>the file ends too early; it is cut short or a bracket is not closed</source>
        <translation>文件过早结束；它被截断了，或有括号未闭合</translation>
    </message>
    <message>
        <source>a trailing comma before this closing bracket, which JSON does not allow</source>
        <translation>此右括号前有多余的逗号，JSON 不允许这样写</translation>
    </message>
    <message>
        <source>a comma or a closing bracket is missing before this</source>
        <translation>此处之前缺少逗号或右括号</translation>
    </message>
    <message>
        <source>the text is not UTF-8; save the file as UTF-8</source>
        <translation>文本不是 UTF-8；请将文件保存为 UTF-8</translation>
    </message>
    <message>
        <source>a single backslash in a text; write / in paths</source>
        <translation>文本中有单个反斜杠；路径请使用 /</translation>
    </message>
    <message>
        <source>not valid JSON: %1</source>
        <translation>不是有效的 JSON：%1</translation>
    </message>
    <message>
        <source>the key %1 stands twice in one object</source>
        <translation>键 %1 在同一对象中出现了两次</translation>
    </message>
    <message>
        <source>a Duskline scene</source>
        <translation>Duskline 场景</translation>
    </message>
    <message>
        <source>a preset needs a name</source>
        <translation>预设需要名称</translation>
    </message>
    <message>
        <source>the preset %1 follows others in a circle</source>
        <translation>预设 %1 的继承形成了循环</translation>
    </message>
    <message>
        <source>presets follow each other past the limit of %1</source>
        <translation>预设的继承层数超过上限 %1</translation>
    </message>
    <message>
        <source>a sprite can have at most %1 effects</source>
        <translation>一个精灵最多有 %1 个效果</translation>
    </message>
    <message>
        <source>is not a scene; open it in the editor, or use &quot;duskline import&quot; on a map, to make one</source>
        <translation>不是场景；请在编辑器中打开它，或对地图使用 &quot;duskline import&quot; 来生成场景</translation>
    </message>
    <message>
        <source>there is not enough memory to open it</source>
        <translation>内存不足，无法打开</translation>
    </message>
    <message>
        <source>this property cannot have keys</source>
        <translation>此属性不能有关键帧</translation>
    </message>
    <message>
        <source>there must be at least one key</source>
        <translation>至少需要一个关键帧</translation>
    </message>
    <message>
        <source>; write %1: {%2: ...}</source>
        <translation>；请写作 %1: {%2: ...}</translation>
    </message>
    <message>
        <source>; did you mean %1?</source>
        <translation>；是否想写 %1？</translation>
    </message>
    <message>
        <source>with id %1</source>
        <translation>（id %1）</translation>
    </message>
    <message>
        <source>preset %1</source>
        <translation>预设 %1</translation>
    </message>
    <message>
        <source>%1: it has no image, so it is not drawn</source>
        <translation>%1：它没有图像，因此不会绘制</translation>
    </message>
    <message>
        <source>%1, effect</source>
        <translation>%1 的效果</translation>
    </message>
    <message>
        <source>%1: it has too few &quot;points&quot; to cast a shadow; a box or a circle needs &quot;shape&quot;</source>
        <translation>%1：它的 &quot;points&quot; 太少，无法投射阴影；矩形或圆形需要 &quot;shape&quot;</translation>
    </message>
    <message>
        <source>%1: it has too few points to cover anything</source>
        <translation>%1：它的点太少，无法覆盖任何范围</translation>
    </message>
    <message>
        <source>%1: the scene has no preset called %2, so it shines as a plain light</source>
        <translation>%1：场景中没有名为 %2 的预设，因此它按普通灯光发光</translation>
    </message>
    <message>
        <source>%1: no layer is called %2, so it stands nowhere</source>
        <translation>%1：没有名为 %2 的图层，因此它不会出现在任何位置</translation>
    </message>
    <message>
        <source>%1: the type %2 is unknown, so it is kept but not drawn; the types are %3</source>
        <translation>%1：类型 %2 未知，因此会保留但不绘制；可用的类型有 %3</translation>
    </message>
    <message>
        <source>%1: it is to come on and go off at the same hour, so it is always on</source>
        <translation>%1：它的开启和关闭时间相同，因此始终亮着</translation>
    </message>
    <message>
        <source>%1: the scene has no moment called %2, so it is always on</source>
        <translation>%1：场景中没有名为 %2 的时刻，因此它始终亮着</translation>
    </message>
    <message>
        <source>%1: a key of %2 has %3, which has no effect; a key takes &quot;hour&quot;, &quot;value&quot; and &quot;ease&quot;</source>
        <translation>%1：%2 的一个关键帧含有 %3，它不起作用；关键帧只接受 &quot;hour&quot;、&quot;value&quot; 和 &quot;ease&quot;</translation>
    </message>
    <message>
        <source>%1: the key %2 is unknown, so it is kept but has no effect%3</source>
        <translation>%1：键 %2 未知，因此会保留但不起作用%3</translation>
    </message>
    <message>
        <source>the file has more values than the limit of %1</source>
        <translation>文件中值的数量超过上限 %1</translation>
    </message>
    <message>
        <source>there are more layers than the limit of %1</source>
        <translation>图层数量超过上限 %1</translation>
    </message>
    <message>
        <source>a shape has more points than the limit of %1</source>
        <translation>形状的点数超过上限 %1</translation>
    </message>
    <message>
        <source>brackets nest deeper than the limit of %1</source>
        <translation>括号嵌套深度超过上限 %1</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 或 %2</translation>
    </message>
    <message>
        <source>is not written, since it could not be opened again: %1</source>
        <translation>未写入，因为写入后将无法再打开：%1</translation>
    </message>
    <message>
        <source>it is past the limit of %1 MB</source>
        <translation>它超过 %1 MB 的上限</translation>
    </message>
    <message>
        <source>%1 %2</source>
        <translation>%1 %2</translation>
    </message>
    <message>
        <source>scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>nothing that it is repeated on has a collision shape</source>
        <translation>它所重复的对象都没有碰撞形状</translation>
    </message>
    <message>
        <source>nothing that is shown matches its &quot;for_each&quot;, so it stands nowhere</source>
        <translation>没有任何显示中的对象符合它的 &quot;for_each&quot;，因此它不会出现在任何位置</translation>
    </message>
    <message>
        <source>layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>sprite</source>
        <translation>精灵</translation>
    </message>
    <message>
        <source>light</source>
        <translation>灯光</translation>
    </message>
    <message>
        <source>occluder</source>
        <translation>遮挡物</translation>
    </message>
    <message>
        <source>zone</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>black_hole</source>
        <translation>黑洞</translation>
    </message>
    <message>
        <source>tiles</source>
        <translation>图块</translation>
    </message>
    <message>
        <source>marker</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>object</source>
        <translation>对象</translation>
    </message>
    <message>
        <source>Hide %1, a layer that the game should not show</source>
        <translation>隐藏 %1：游戏不应显示这个图层</translation>
    </message>
    <message>
        <source>Add the day, with the sun and the moon</source>
        <translation>添加昼夜，包括太阳和月亮</translation>
    </message>
    <message>
        <source>Add the day, with no sun under the roof</source>
        <translation>添加昼夜，室内没有阳光</translation>
    </message>
    <message>
        <source>Lighten the dark, since the art is dark already</source>
        <translation>美术本身偏暗，因此调亮夜色</translation>
    </message>
    <message>
        <source>Stand up sprites (%1) of layer %2</source>
        <translation>立起图层 %2 的精灵（%1 个）</translation>
    </message>
    <message>
        <source>Switch off %1, since things cast their own shadows</source>
        <translation>关闭 %1：立体物会自己投下阴影</translation>
    </message>
    <message>
        <source>Cast shadows from the walls of layer %1</source>
        <translation>让图层 %1 的墙投下阴影</translation>
    </message>
    <message>
        <source>Light the windows in the walls</source>
        <translation>点亮墙上的窗户</translation>
    </message>
    <message>
        <source>Put a light on every %1</source>
        <translation>在每个 %1 上放一盏灯</translation>
    </message>
    <message>
        <source>thing</source>
        <translation>立体物</translation>
    </message>
    <message>
        <source>Add the sun and the moon</source>
        <translation>添加太阳和月亮</translation>
    </message>
    <message>
        <source>things can stand on a map of at most %1 tiles; split it, or make it top-down</source>
        <translation>只有不超过 %1 个图块的地图才能让物体立起；请拆分地图，或改为俯视</translation>
    </message>
    <message>
        <source>Make backdrops of the layers up to %1</source>
        <translation>把 %1 及其后方的图层设为远景</translation>
    </message>
    <message>
        <source>Take the solid ground from layer %1</source>
        <translation>从图层 %1 获取实心地形</translation>
    </message>
    <message>
        <source>Let the one-way platforms of layer %1 only dim the light</source>
        <translation>让图层 %1 的单向平台只减弱光线</translation>
    </message>
    <message>
        <source>Show the skybox in place of the sky tiles of layer %1</source>
        <translation>用天空盒取代图层 %1 的天空图块</translation>
    </message>
    <message>
        <source>Keep daylight from the edges where the level goes on underground</source>
        <translation>关卡在地下延续的边缘不让日光进入</translation>
    </message>
    <message>
        <source>Suit the dark of the caves to the art</source>
        <translation>按美术调整洞穴的暗度</translation>
    </message>
    <message>
        <source>expected LUT_3D_SIZE or LUT_1D_SIZE before the colours</source>
        <translation>颜色之前应有 LUT_3D_SIZE 或 LUT_1D_SIZE</translation>
    </message>
    <message>
        <source>the table&apos;s size must be a whole number from 2 to %1</source>
        <translation>查找表的大小必须是 2 到 %1 之间的整数</translation>
    </message>
    <message>
        <source>the table&apos;s size calls for %1 colours, and it has %2 by here</source>
        <translation>按查找表的大小应有 %1 个颜色，而到此处有 %2 个</translation>
    </message>
    <message>
        <source>expected a line with %1 numbers, with points for decimals</source>
        <translation>此行应有 %1 个数字，小数点用句点表示</translation>
    </message>
    <message>
        <source>%1 is not a keyword of a .cube file</source>
        <translation>%1 不是 .cube 文件的关键字</translation>
    </message>
    <message>
        <source>the domain that is given above ends before it starts</source>
        <translation>上面给出的定义域终点小于起点</translation>
    </message>
    <message>
        <source>%1 is not a colour table: use a .cube file, a strip such as 1024x32, or a view that was saved for grading, at its full size</source>
        <translation>%1 不是颜色查找表：请使用 .cube 文件、1024x32 之类的条带图，或为调色保存的原尺寸视图</translation>
    </message>
    <message>
        <source>water</source>
        <translation>水面</translation>
    </message>
    <message>
        <source>colour table</source>
        <translation>颜色查找表</translation>
    </message>
    <message>
        <source>state %1</source>
        <translation>状态 %1</translation>
    </message>
    <message>
        <source>each state needs a name of its own, and %1 is not one</source>
        <translation>每个状态都需要独有的名称，%1 不符合要求</translation>
    </message>
    <message>
        <source>a scene can have at most %1 states</source>
        <translation>一个场景最多可有 %1 个状态</translation>
    </message>
    <message>
        <source>%1 is not a number, a point or a colour, so it cannot be scaled</source>
        <translation>%1 不是数字、点或颜色，因此无法按倍数缩放</translation>
    </message>
    <message>
        <source>a state cannot change %1</source>
        <translation>状态不能更改 %1</translation>
    </message>
    <message>
        <source>this change names no such object or property, so it is kept but has no effect: %1</source>
        <translation>此更改所指的对象或属性不存在，因此会保留但不起作用：%1</translation>
    </message>
    <message>
        <source>no light has the tag or the preset %1</source>
        <translation>没有灯光带有标签或预设 %1</translation>
    </message>
    <message>
        <source>is not a Tiled world: it has neither &quot;maps&quot; nor &quot;patterns&quot;</source>
        <translation>不是 Tiled 世界：既没有 &quot;maps&quot; 也没有 &quot;patterns&quot;</translation>
    </message>
    <message>
        <source>a pattern is a regular expression with two groups, for x and y</source>
        <translation>模式应是含两个分组的正则表达式，分别对应 x 和 y</translation>
    </message>
    <message>
        <source>there are more folders than the limit of %1</source>
        <translation>文件夹数量超过了上限 %1</translation>
    </message>
    <message>
        <source>holds no Tiled map and no LDtk level</source>
        <translation>不含任何 Tiled 地图或 LDtk 关卡</translation>
    </message>
    <message>
        <source>the level %1 is new</source>
        <translation>关卡 %1 是新增的</translation>
    </message>
    <message>
        <source>the level %1 is gone; its scene is kept</source>
        <translation>关卡 %1 已不存在；其场景已保留</translation>
    </message>
    <message>
        <source>the level %1 is now called %2</source>
        <translation>关卡 %1 已改名为 %2</translation>
    </message>
    <message>
        <source>the level %1 has moved</source>
        <translation>关卡 %1 已移动</translation>
    </message>
    <message>
        <source>the scene is stale: it is out of date with %1; run &quot;duskline sync&quot;</source>
        <translation>场景已过时：与 %1 不一致；请运行 &quot;duskline sync&quot;</translation>
    </message>
    <message>
        <source>the project is stale: %1; run &quot;duskline sync&quot;</source>
        <translation>项目已过时：%1；请运行 &quot;duskline sync&quot;</translation>
    </message>
    <message>
        <source>project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>there is no day called %1 for new levels to follow</source>
        <translation>没有名为 %1 的昼夜可供新关卡跟随</translation>
    </message>
    <message>
        <source>the rules of the tileset %1 light nothing, since %2 is gone</source>
        <translation>图块集 %1 的规则不起作用，因为 %2 已不存在</translation>
    </message>
    <message>
        <source>it reaches the level %1, which is too far off to show its light</source>
        <translation>它能照到关卡 %1，但该关卡太远，不会显示它的光</translation>
    </message>
    <message>
        <source>a project&apos;s scenes lie in or below its folder; move this one there first</source>
        <translation>项目的场景须位于其文件夹或子文件夹中；请先把此场景移过去</translation>
    </message>
    <message>
        <source>reading</source>
        <translation>正在读取</translation>
    </message>
    <message>
        <source>comparing</source>
        <translation>正在比较</translation>
    </message>
    <message>
        <source>looking at</source>
        <translation>正在查看</translation>
    </message>
    <message>
        <source>lighting</source>
        <translation>正在点亮</translation>
    </message>
    <message>
        <source>saving</source>
        <translation>正在保存</translation>
    </message>
    <message>
        <source>exporting</source>
        <translation>正在导出</translation>
    </message>
    <message>
        <source>a level beside it cannot be read, so its lamps and shadows are missing here: %1</source>
        <translation>相邻的一个关卡无法读取，因此这里缺少它的灯光和阴影：%1</translation>
    </message>
    <message>
        <source>a Duskline project</source>
        <translation>Duskline 项目</translation>
    </message>
    <message>
        <source>is a project; name one of its scenes</source>
        <translation>是一个项目；请指定其中的一个场景</translation>
    </message>
    <message>
        <source>a rule is a light, an occluder or a thing with &quot;for_each&quot;, or water with &quot;art&quot;</source>
        <translation>规则应是带 &quot;for_each&quot; 的灯光、遮挡体或立体物，或带 &quot;art&quot; 的水面</translation>
    </message>
    <message>
        <source>this belongs to a level, and not to a day</source>
        <translation>此项属于关卡，而不属于昼夜</translation>
    </message>
    <message>
        <source>a project can have at most %1 rules</source>
        <translation>一个项目最多可有 %1 条规则</translation>
    </message>
    <message>
        <source>a scene can have at most %1 overrides</source>
        <translation>一个场景最多可有 %1 处覆盖</translation>
    </message>
    <message>
        <source>a project can have at most %1 levels</source>
        <translation>一个项目最多可有 %1 个关卡</translation>
    </message>
    <message>
        <source>each level needs a name of its own, and %1 is not one</source>
        <translation>每个关卡都需要唯一的名称，%1 不符合</translation>
    </message>
    <message>
        <source>each level needs a scene of its own, and %1 is not one</source>
        <translation>每个关卡都需要独立的场景，%1 不符合</translation>
    </message>
    <message>
        <source>there is no property called %1</source>
        <translation>没有名为 %1 的属性</translation>
    </message>
    <message>
        <source>the scene&apos;s project cannot be read, so its shared day, presets and rules are missing: %1</source>
        <translation>无法读取场景所属的项目，因此缺少共享的昼夜、预设和规则：%1</translation>
    </message>
    <message>
        <source>its project has no day called %1</source>
        <translation>其项目中没有名为 %1 的昼夜</translation>
    </message>
    <message>
        <source>%1 has been deleted from the project, and stays as it last was</source>
        <translation>%1 已从项目中删除，现保持其最后的样子</translation>
    </message>
    <message>
        <source>day %1</source>
        <translation>昼夜 %1</translation>
    </message>
    <message>
        <source>its project no longer has %1, so this level&apos;s %2 is kept but has no effect</source>
        <translation>其项目已没有 %1，因此本关卡的 %2 虽被保留但不起作用</translation>
    </message>
    <message>
        <source>the rule with id %1</source>
        <translation>id 为 %1 的规则</translation>
    </message>
    <message>
        <source>is missing; it is installed with the duskline command</source>
        <translation>不存在；它随 duskline 命令一起安装</translation>
    </message>
    <message>
        <source>the film cannot be encoded</source>
        <translation>无法编码影片</translation>
    </message>
    <message>
        <source>this build of Duskline has no web runtime; in its source folder, run scripts/build-web to add it</source>
        <translation>此 Duskline 版本不含网页运行时；请在其源代码文件夹中运行 scripts/build-web 来添加</translation>
    </message>
    <message>
        <source>its files come to more than %1 MB, which is too much for one page; export it for the web instead</source>
        <translation>其文件合计超过 %1 MB，无法放入单个页面；请改为导出到网页</translation>
    </message>
    <message>
        <source>is on a network share, which needs a drive letter</source>
        <translation>位于网络共享上，需要先映射一个盘符</translation>
    </message>
</context>
<context>
    <name>PresetPalette</name>
    <message>
        <source>Light presets</source>
        <translation>灯光预设</translation>
    </message>
    <message>
        <source>%1: drag it into the scene or onto a light, or double-click to give it to the selected lights.</source>
        <translation>%1：拖入场景或拖到灯光上；双击则应用于所选灯光。</translation>
    </message>
    <message>
        <source>Give it to the selected lights</source>
        <translation>应用于所选灯光</translation>
    </message>
    <message>
        <source>Select its lights</source>
        <translation>选择使用它的灯光</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Name of the preset</source>
        <translation>预设名称</translation>
    </message>
    <message>
        <source>Delete, and keep its lights as they are</source>
        <translation>删除，灯光保持原样</translation>
    </message>
    <message>
        <source>Take the presets of another scene…</source>
        <translation>从其他场景获取预设…</translation>
    </message>
</context>
<context>
    <name>ProbePanel</name>
    <message>
        <source>Press I, and click a place in the scene to see what lights it.</source>
        <translation>按 I 键，再单击场景中的某处，即可查看是什么照亮了它。</translation>
    </message>
    <message>
        <source>What lights the probed place</source>
        <translation>照亮探测点的光</translation>
    </message>
    <message>
        <source>100% shows the art as it is painted.</source>
        <translation>100% 即美术素材的原貌。</translation>
    </message>
    <message>
        <source>This place is on a layer that takes no light.</source>
        <translation>此处所在的图层不受光照。</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>天空</translation>
    </message>
    <message>
        <source>In the shade of %1</source>
        <translation>位于 %1 的阴影中</translation>
    </message>
    <message>
        <source>%1, on another channel</source>
        <translation>%1，在其他通道上</translation>
    </message>
    <message>
        <source>%1 more is blocked by %2</source>
        <translation>另有 %1 被 %2 遮挡</translation>
    </message>
    <message>
        <source>and by %1</source>
        <translation>还被 %1 遮挡</translation>
    </message>
    <message>
        <source>%1 at %2, %3</source>
        <translation>%1（%2, %3）</translation>
    </message>
    <message>
        <source>a level beside this one</source>
        <translation>相邻的关卡</translation>
    </message>
</context>
<context>
    <name>ProjectFlow</name>
    <message>
        <source>The scene cannot be moved into that project.</source>
        <translation>无法将场景移入该项目。</translation>
    </message>
    <message>
        <source>Move into a project</source>
        <translation>移入项目</translation>
    </message>
    <message>
        <source>The maps cannot be added.</source>
        <translation>无法添加这些地图。</translation>
    </message>
    <message>
        <source>Guess from the maps</source>
        <translation>根据地图判断</translation>
    </message>
    <message>
        <source>Light all levels</source>
        <translation>点亮所有关卡</translation>
    </message>
    <message>
        <source>Each level is lit and saved, which Undo cannot take back.
What is their perspective?</source>
        <translation>每个关卡都会被点亮并保存，且无法撤销。
它们是什么视角？</translation>
    </message>
    <message>
        <source>The levels cannot be lit.</source>
        <translation>无法点亮这些关卡。</translation>
    </message>
    <message>
        <source>Lighting all levels…</source>
        <translation>正在点亮所有关卡…</translation>
    </message>
    <message>
        <source>All levels are lit, and saved</source>
        <translation>所有关卡均已点亮并保存</translation>
    </message>
    <message>
        <source>These levels were left as they are:</source>
        <translation>以下关卡保持不变：</translation>
    </message>
</context>
<context>
    <name>Sharing</name>
    <message>
        <source>The file cannot be opened.</source>
        <translation>无法打开该文件。</translation>
    </message>
    <message>
        <source>Take the day from a scene</source>
        <translation>从场景获取昼夜</translation>
    </message>
    <message>
        <source>Take the presets from a scene</source>
        <translation>从场景获取预设</translation>
    </message>
    <message>
        <source>Presets taken: %1</source>
        <translation>已获取的预设：%1</translation>
    </message>
</context>
<context>
    <name>Shortcuts</name>
    <message>
        <source>In the scene</source>
        <translation>在场景中</translation>
    </message>
    <message>
        <source>Pan</source>
        <translation>平移</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Select more</source>
        <translation>加选</translation>
    </message>
    <message>
        <source>Shift click</source>
        <translation>Shift + 单击</translation>
    </message>
    <message>
        <source>Copy while moving</source>
        <translation>移动时复制</translation>
    </message>
    <message>
        <source>Alt drag</source>
        <translation>Alt + 拖动</translation>
    </message>
    <message>
        <source>Move along one axis, or turn in steps</source>
        <translation>沿单轴移动，或步进旋转</translation>
    </message>
    <message>
        <source>Shift while dragging</source>
        <translation>拖动时按住 Shift</translation>
    </message>
    <message>
        <source>Move without the grid</source>
        <translation>移动时不吸附网格</translation>
    </message>
    <message>
        <source>Ctrl while dragging</source>
        <translation>拖动时按住 Ctrl</translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation>微移</translation>
    </message>
    <message>
        <source>Arrows; with Shift, 10 px or a cell</source>
        <translation>方向键；按住 Shift 为 10 像素或一格</translation>
    </message>
    <message>
        <source>Take a drag back, or select nothing</source>
        <translation>撤回拖动，或取消选择</translation>
    </message>
    <message>
        <source>Remove a point</source>
        <translation>删除一个点</translation>
    </message>
    <message>
        <source>Double click</source>
        <translation>双击</translation>
    </message>
    <message>
        <source>In the tracks</source>
        <translation>在轨道中</translation>
    </message>
    <message>
        <source>Add a key</source>
        <translation>添加关键帧</translation>
    </message>
    <message>
        <source>Double click, or Enter</source>
        <translation>双击，或按 Enter</translation>
    </message>
    <message>
        <source>Choose a track or a key</source>
        <translation>选择轨道或关键帧</translation>
    </message>
    <message>
        <source>Arrows</source>
        <translation>方向键</translation>
    </message>
    <message>
        <source>Move a key</source>
        <translation>移动关键帧</translation>
    </message>
    <message>
        <source>Drag, or Shift and arrows</source>
        <translation>拖动，或 Shift + 方向键</translation>
    </message>
    <message>
        <source>Copy a key</source>
        <translation>复制关键帧</translation>
    </message>
    <message>
        <source>Alt drag, or copy and paste</source>
        <translation>Alt + 拖动，或复制后粘贴</translation>
    </message>
    <message>
        <source>Move all keys</source>
        <translation>移动所有关键帧</translation>
    </message>
    <message>
        <source>Shift drag</source>
        <translation>Shift + 拖动</translation>
    </message>
    <message>
        <source>Loop a part of the day</source>
        <translation>循环播放一个时段</translation>
    </message>
    <message>
        <source>Shift drag on the day</source>
        <translation>在昼夜条上 Shift + 拖动</translation>
    </message>
    <message>
        <source>Shortcuts</source>
        <translation>快捷键</translation>
    </message>
    <message>
        <source>Right, middle or Space drag, or two fingers</source>
        <translation>右键、中键或空格拖动，或双指滑动</translation>
    </message>
    <message>
        <source>Wheel, or pinch</source>
        <translation>滚轮，或双指捏合</translation>
    </message>
    <message>
        <source>Select several keys</source>
        <translation>选择多个关键帧</translation>
    </message>
    <message>
        <source>Ctrl click, or Ctrl drag</source>
        <translation>Ctrl 单击，或 Ctrl 拖动</translation>
    </message>
    <message>
        <source>Find an action or a key</source>
        <translation>查找操作或按键</translation>
    </message>
    <message>
        <source>New shortcut</source>
        <translation>新快捷键</translation>
    </message>
    <message>
        <source>No shortcut</source>
        <translation>无快捷键</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>默认</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>全部重置</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>%1 is needed for something else.</source>
        <translation>%1 已有其他用途。</translation>
    </message>
    <message>
        <source>That shortcut has been taken from “%1”.</source>
        <translation>该快捷键已从“%1”移除。</translation>
    </message>
    <message>
        <source>Double-click an action, and press its new keys.</source>
        <translation>双击一个操作，然后按下它的新快捷键。</translation>
    </message>
</context>
<context>
    <name>Tables</name>
    <message>
        <source>0 is grey, 1 is unchanged, and more is more vivid.</source>
        <translation>0 为灰度，1 为不变，更大则更鲜艳。</translation>
    </message>
    <message>
        <source>1 clears the night fully, and more brightens the art, by day too. Below 0 it darkens: -1 takes all of its colour away.</source>
        <translation>1 可完全驱散夜色，更大则会提亮画面，白天也是如此。小于 0 会变暗：-1 会完全去掉它的颜色。</translation>
    </message>
    <message>
        <source>A box&apos;s width and height, about its position.</source>
        <translation>矩形的宽和高，以其位置为中心。</translation>
    </message>
    <message>
        <source>A circle&apos;s radius.</source>
        <translation>圆的半径。</translation>
    </message>
    <message>
        <source>A light shines on it if they share a channel.</source>
        <translation>与它有相同通道的灯光才会照到它。</translation>
    </message>
    <message>
        <source>A line&apos;s length. Its position is its middle.</source>
        <translation>线光源的长度。其位置即中点。</translation>
    </message>
    <message>
        <source>A marker is never drawn. It is a place or an area for the game, and for lights and occluders to follow.</source>
        <translation>标记不会被绘制。它是供游戏使用的位置或区域，灯光和遮挡体也可以跟随它。</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>相加</translation>
    </message>
    <message>
        <source>Alarm</source>
        <translation>警报灯</translation>
    </message>
    <message>
        <source>Alien</source>
        <translation>异星</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>始终</translation>
    </message>
    <message>
        <source>Ambient</source>
        <translation>环境光</translation>
    </message>
    <message>
        <source>Amount</source>
        <translation>幅度</translation>
    </message>
    <message>
        <source>An .effect file, or one that comes with Duskline, such as duskline:ripple.</source>
        <translation>.effect 文件，或 Duskline 自带的特效，如 duskline:ripple。</translation>
    </message>
    <message>
        <source>An image that the light is multiplied by, stretched over its reach.</source>
        <translation>与灯光相乘的图片，拉伸至整个照射范围。</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>锚点</translation>
    </message>
    <message>
        <source>Angle</source>
        <translation>角度</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>动画</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>背景</translation>
    </message>
    <message>
        <source>Bands</source>
        <translation>色阶数</translation>
    </message>
    <message>
        <source>Beats in a second of play.</source>
        <translation>播放时每秒的次数。</translation>
    </message>
    <message>
        <source>Black hole</source>
        <translation>黑洞</translation>
    </message>
    <message>
        <source>Blend</source>
        <translation>混合模式</translation>
    </message>
    <message>
        <source>Bloom</source>
        <translation>泛光</translation>
    </message>
    <message>
        <source>Bounds and parallax</source>
        <translation>边界与视差</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>矩形</translation>
    </message>
    <message>
        <source>Brightest</source>
        <translation>取最亮</translation>
    </message>
    <message>
        <source>By file name</source>
        <translation>按文件名</translation>
    </message>
    <message>
        <source>Campfire</source>
        <translation>篝火</translation>
    </message>
    <message>
        <source>Candle</source>
        <translation>蜡烛</translation>
    </message>
    <message>
        <source>Centre</source>
        <translation>中心</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>Class</source>
        <translation>类</translation>
    </message>
    <message>
        <source>Clock</source>
        <translation>跟随时钟</translation>
    </message>
    <message>
        <source>Collision</source>
        <translation>碰撞形状</translation>
    </message>
    <message>
        <source>Color burn</source>
        <translation>颜色加深</translation>
    </message>
    <message>
        <source>Color dodge</source>
        <translation>颜色减淡</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Colour from</source>
        <translation>颜色取自</translation>
    </message>
    <message>
        <source>Cookie</source>
        <translation>遮罩图</translation>
    </message>
    <message>
        <source>Core</source>
        <translation>核心</translation>
    </message>
    <message>
        <source>Crop and repeat</source>
        <translation>裁剪与平铺</translation>
    </message>
    <message>
        <source>Crystal</source>
        <translation>水晶</translation>
    </message>
    <message>
        <source>Custom effect</source>
        <translation>自定义特效</translation>
    </message>
    <message>
        <source>Darken</source>
        <translation>变暗</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>白天</translation>
    </message>
    <message>
        <source>Desert</source>
        <translation>沙漠</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>Direction</source>
        <translation>方向</translation>
    </message>
    <message>
        <source>Dissolve</source>
        <translation>溶解</translation>
    </message>
    <message>
        <source>Dither</source>
        <translation>抖动</translation>
    </message>
    <message>
        <source>Draw order</source>
        <translation>绘制顺序</translation>
    </message>
    <message>
        <source>Dungeon</source>
        <translation>地牢</translation>
    </message>
    <message>
        <source>Each stop doubles the light in the finished picture.</source>
        <translation>每增加一档，最终画面的光量加倍。</translation>
    </message>
    <message>
        <source>Edge</source>
        <translation>边缘</translation>
    </message>
    <message>
        <source>Edge colour</source>
        <translation>边缘颜色</translation>
    </message>
    <message>
        <source>Elevation</source>
        <translation>高度角</translation>
    </message>
    <message>
        <source>Ellipse</source>
        <translation>椭圆</translation>
    </message>
    <message>
        <source>Enabled</source>
        <translation>启用</translation>
    </message>
    <message>
        <source>Exclusion</source>
        <translation>排除</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>曝光</translation>
    </message>
    <message>
        <source>Fade</source>
        <translation>衰减距离</translation>
    </message>
    <message>
        <source>Fade time</source>
        <translation>渐变时间</translation>
    </message>
    <message>
        <source>Falloff</source>
        <translation>衰减曲线</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>过滤方式</translation>
    </message>
    <message>
        <source>Flicker</source>
        <translation>闪烁</translation>
    </message>
    <message>
        <source>Flicker wavers like a flame, pulse swells evenly, and strobe blinks.</source>
        <translation>闪烁如火焰般摇曳，脉动均匀起伏，频闪则一亮一灭。</translation>
    </message>
    <message>
        <source>Flip X</source>
        <translation>水平翻转</translation>
    </message>
    <message>
        <source>Flip Y</source>
        <translation>垂直翻转</translation>
    </message>
    <message>
        <source>Flow</source>
        <translation>流动</translation>
    </message>
    <message>
        <source>Flow is a whirlpool that turns for ever; wind twists ever tighter; swing goes back and forth.</source>
        <translation>流动是永远旋转的漩涡；缠绕会越扭越紧；摆动则来回往复。</translation>
    </message>
    <message>
        <source>For a map in which green means down, as for DirectX, and not up.</source>
        <translation>用于绿色表示向下（如 DirectX）而非向上的贴图。</translation>
    </message>
    <message>
        <source>For each</source>
        <translation>重复于</translation>
    </message>
    <message>
        <source>Frame</source>
        <translation>帧</translation>
    </message>
    <message>
        <source>From</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>From invisible at 0 to solid at 1.</source>
        <translation>0 为不可见，1 为不透明。</translation>
    </message>
    <message>
        <source>From whole at 0 to gone at 1.</source>
        <translation>0 为完整，1 为完全消失。</translation>
    </message>
    <message>
        <source>Game data</source>
        <translation>游戏数据</translation>
    </message>
    <message>
        <source>Gloom</source>
        <translation>幽暗</translation>
    </message>
    <message>
        <source>Glow</source>
        <translation>自发光</translation>
    </message>
    <message>
        <source>Grading</source>
        <translation>调色</translation>
    </message>
    <message>
        <source>Grain</source>
        <translation>颗粒</translation>
    </message>
    <message>
        <source>Green down</source>
        <translation>绿色向下</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Hard light</source>
        <translation>强光</translation>
    </message>
    <message>
        <source>Head start</source>
        <translation>起始偏移</translation>
    </message>
    <message>
        <source>Heat haze</source>
        <translation>热浪</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>高度</translation>
    </message>
    <message>
        <source>Hours by name, for schedules. Dawn and dusk are always there: the sun is up between them, and the moon the rest of the time.</source>
        <translation>有名称的时间，供开关时间表使用。dawn（黎明）和 dusk（黄昏）始终存在：两者之间太阳升起，其余时间是月亮。</translation>
    </message>
    <message>
        <source>How far a wave moves the picture.</source>
        <translation>波纹使画面移动的距离。</translation>
    </message>
    <message>
        <source>How far into its animation it begins, so that neighbours are out of step.</source>
        <translation>从动画的何处开始播放，以便与相邻的错开。</translation>
    </message>
    <message>
        <source>How far it bends what is drawn behind it.</source>
        <translation>它弯曲后方画面的范围。</translation>
    </message>
    <message>
        <source>How far it dims: at 1, all the way.</source>
        <translation>变暗的程度：为 1 时完全熄灭。</translation>
    </message>
    <message>
        <source>How far light reaches into it before it has faded. 0 leaves it dark.</source>
        <translation>光线深入其内部多远后消失。为 0 时内部全暗。</translation>
    </message>
    <message>
        <source>How far outside its outline it fades away.</source>
        <translation>在轮廓之外多远处淡出。</translation>
    </message>
    <message>
        <source>How far shadows swing clockwise, from rising to setting.</source>
        <translation>从升起到落下，影子顺时针转过的角度。</translation>
    </message>
    <message>
        <source>How far the glow spreads.</source>
        <translation>光晕扩散的距离。</translation>
    </message>
    <message>
        <source>How far the picture is drawn inward.</source>
        <translation>画面被向内吸入的程度。</translation>
    </message>
    <message>
        <source>How far the picture wavers.</source>
        <translation>画面晃动的幅度。</translation>
    </message>
    <message>
        <source>How far the twist reaches, as a share of the sprite: 0.5 touches the edges from the middle. 0 changes nothing.</source>
        <translation>扭曲的范围，按精灵大小的比例计：0.5 为从中心到边缘，0 则没有变化。</translation>
    </message>
    <message>
        <source>How fast an animation runs. 0 holds it.</source>
        <translation>动画的播放速度。为 0 时静止。</translation>
    </message>
    <message>
        <source>How fast it moves as the camera leaves the scene&apos;s anchor: 1 with the world, 0 not at all.</source>
        <translation>摄像机离开场景锚点时它的移动速度：1 为随世界移动，0 为不动。</translation>
    </message>
    <message>
        <source>How fast the motion runs. 0 stands still.</source>
        <translation>运动的速度。为 0 时静止。</translation>
    </message>
    <message>
        <source>How fast they climb.</source>
        <translation>上升的速度。</translation>
    </message>
    <message>
        <source>How fast they spread.</source>
        <translation>扩散的速度。</translation>
    </message>
    <message>
        <source>How high the moon climbs, half-way from dusk to dawn.</source>
        <translation>黄昏到黎明的中途，月亮升到的高度。</translation>
    </message>
    <message>
        <source>How high the sun climbs, half-way from dawn to dusk.</source>
        <translation>黎明到黄昏的中途，太阳升到的高度。</translation>
    </message>
    <message>
        <source>How it meets the layers behind it. Multiply, overlay, dodge, burn and the two lights change what is already lit, and so take no light themselves.</source>
        <translation>与后方图层的混合方式。正片叠底、叠加、颜色减淡、颜色加深、强光和柔光作用于已受光的画面，因此自身不受光照。</translation>
    </message>
    <message>
        <source>How long it takes to come on and to go off.</source>
        <translation>亮起和熄灭所需的时间。</translation>
    </message>
    <message>
        <source>How many steps light has from dark to full. 0 is smooth.</source>
        <translation>光从全暗到全亮分为几级。为 0 时连续平滑。</translation>
    </message>
    <message>
        <source>How much bright things glow. At 0 it costs nothing.</source>
        <translation>明亮物体的泛光强度。为 0 时没有开销。</translation>
    </message>
    <message>
        <source>How much of each band blends into the next by a pattern.</source>
        <translation>每一级以图案方式过渡到下一级的程度。</translation>
    </message>
    <message>
        <source>How overlapping lights meet: soft melts them together and keeps their hue; brightest takes the strongest.</source>
        <translation>灯光重叠时的合成方式：“柔和”使其交融并保留色相；“取最亮”只取最强的一个。</translation>
    </message>
    <message>
        <source>Image</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Inner cone</source>
        <translation>内锥角</translation>
    </message>
    <message>
        <source>Intensity</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>Intensity from</source>
        <translation>强度取自</translation>
    </message>
    <message>
        <source>Inverse square</source>
        <translation>平方反比</translation>
    </message>
    <message>
        <source>It shines on the layers that share a channel with it.</source>
        <translation>它只照亮与其有相同通道的图层。</translation>
    </message>
    <message>
        <source>It switches later by a share of this that its seed picks, so that a street lights up lamp by lamp.</source>
        <translation>按种子决定的比例推迟开关，使街灯一盏接一盏地亮起。</translation>
    </message>
    <message>
        <source>Its corners, relative to its position.</source>
        <translation>它的各个顶点，相对于其位置。</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>城堡</translation>
    </message>
    <message>
        <source>Lamps see</source>
        <translation>灯光视为</translation>
    </message>
    <message>
        <source>Lantern</source>
        <translation>提灯</translation>
    </message>
    <message>
        <source>Layer</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>长度</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>灯光</translation>
    </message>
    <message>
        <source>Light depth</source>
        <translation>透光深度</translation>
    </message>
    <message>
        <source>Lighten</source>
        <translation>变亮</translation>
    </message>
    <message>
        <source>Lighting</source>
        <translation>光照</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>线</translation>
    </message>
    <message>
        <source>Linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>Lit</source>
        <translation>受光照</translation>
    </message>
    <message>
        <source>Longest</source>
        <translation>最长</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外观</translation>
    </message>
    <message>
        <source>Low colour</source>
        <translation>低空颜色</translation>
    </message>
    <message>
        <source>Makes the sprite an occluder of this shape, in the image&apos;s pixels. The editor traces it from the alpha.</source>
        <translation>使精灵成为此形状的遮挡体，单位为图片像素。编辑器可根据透明度描出轮廓。</translation>
    </message>
    <message>
        <source>Makes the twist a circle on a sprite that is not square. The radius is then a share of the shorter side.</source>
        <translation>在非正方形的精灵上使扭曲保持圆形。此时半径按短边的比例计。</translation>
    </message>
    <message>
        <source>Map</source>
        <translation>贴图</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>标记</translation>
    </message>
    <message>
        <source>Mirrors left and right, in place.</source>
        <translation>原地左右镜像。</translation>
    </message>
    <message>
        <source>Mirrors top and bottom, in place.</source>
        <translation>原地上下镜像。</translation>
    </message>
    <message>
        <source>Moments</source>
        <translation>时刻</translation>
    </message>
    <message>
        <source>Moon</source>
        <translation>月亮</translation>
    </message>
    <message>
        <source>Moonbeam</source>
        <translation>月光</translation>
    </message>
    <message>
        <source>Motion</source>
        <translation>运动方式</translation>
    </message>
    <message>
        <source>Multiplies the ambient in the moon&apos;s shadows, as strongly as its alpha says.</source>
        <translation>在月影中与环境光相乘，强度由其不透明度决定。</translation>
    </message>
    <message>
        <source>Multiplies the ambient in the sun&apos;s shadows, as strongly as its alpha says.</source>
        <translation>在日影中与环境光相乘，强度由其不透明度决定。</translation>
    </message>
    <message>
        <source>Multiplies the ambient where a high sun shines.</source>
        <translation>在高空的太阳照到之处与环境光相乘。</translation>
    </message>
    <message>
        <source>Multiplies the ambient where the moon shines.</source>
        <translation>在月亮照到之处与环境光相乘。</translation>
    </message>
    <message>
        <source>Multiplies the art. White leaves it as painted.</source>
        <translation>与美术素材相乘。白色则保持原貌。</translation>
    </message>
    <message>
        <source>Multiplies the finished picture.</source>
        <translation>与最终画面相乘。</translation>
    </message>
    <message>
        <source>Multiplies the glow.</source>
        <translation>与自发光相乘。</translation>
    </message>
    <message>
        <source>Multiply</source>
        <translation>正片叠底</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Named values for the game to read. A repeated light can read them too.</source>
        <translation>供游戏读取的具名数值。重复的灯光也可以读取它们。</translation>
    </message>
    <message>
        <source>Neon</source>
        <translation>霓虹灯</translation>
    </message>
    <message>
        <source>Night</source>
        <translation>夜色</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>正常</translation>
    </message>
    <message>
        <source>Normal map</source>
        <translation>法线贴图</translation>
    </message>
    <message>
        <source>Occluder</source>
        <translation>遮挡体</translation>
    </message>
    <message>
        <source>Off at</source>
        <translation>关闭时间</translation>
    </message>
    <message>
        <source>Off draws its sprites as painted, whatever the sky and the lights do.</source>
        <translation>关闭后，无论天空和灯光如何，其中的精灵都按原貌绘制。</translation>
    </message>
    <message>
        <source>Off keeps the settings but draws nothing.</source>
        <translation>关闭后保留设置，但不绘制。</translation>
    </message>
    <message>
        <source>Off leaves it out of the picture, in the game too.</source>
        <translation>关闭后不会出现在画面中，游戏中也是如此。</translation>
    </message>
    <message>
        <source>On at</source>
        <translation>开启时间</translation>
    </message>
    <message>
        <source>Opacity</source>
        <translation>不透明度</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>原点</translation>
    </message>
    <message>
        <source>Outer cone</source>
        <translation>外锥角</translation>
    </message>
    <message>
        <source>Outline</source>
        <translation>轮廓</translation>
    </message>
    <message>
        <source>Overcast</source>
        <translation>阴天</translation>
    </message>
    <message>
        <source>Overlaps</source>
        <translation>重叠方式</translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation>叠加</translation>
    </message>
    <message>
        <source>Parallax</source>
        <translation>视差</translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation>参数</translation>
    </message>
    <message>
        <source>Picks the stagger and the flicker. Things with the same seed keep in step; 0 gives each object its own.</source>
        <translation>决定错开的时间和闪烁的节奏。种子相同的对象保持同步；为 0 时每个对象各不相同。</translation>
    </message>
    <message>
        <source>Pixel art</source>
        <translation>像素画</translation>
    </message>
    <message>
        <source>Placement</source>
        <translation>摆放</translation>
    </message>
    <message>
        <source>Play speed</source>
        <translation>播放速度</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>顶点</translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation>多边形</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Properties</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Property name</source>
        <translation>属性名</translation>
    </message>
    <message>
        <source>Pull</source>
        <translation>引力</translation>
    </message>
    <message>
        <source>Pulse</source>
        <translation>脉动</translation>
    </message>
    <message>
        <source>Puts a copy on every tile, sprite or marker of a kind. Its position is then from the centre of each, and flips with it.</source>
        <translation>在同类的每个图块、精灵或标记上放置一个副本。此时位置相对于各自的中心，并随之翻转。</translation>
    </message>
    <message>
        <source>Radius</source>
        <translation>半径</translation>
    </message>
    <message>
        <source>Rate</source>
        <translation>频率</translation>
    </message>
    <message>
        <source>Reach</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Repeat X</source>
        <translation>水平平铺</translation>
    </message>
    <message>
        <source>Repeat Y</source>
        <translation>垂直平铺</translation>
    </message>
    <message>
        <source>Repeat on the map</source>
        <translation>在地图上重复</translation>
    </message>
    <message>
        <source>Repeats the image without end, to the left and right.</source>
        <translation>向左右无限平铺图片。</translation>
    </message>
    <message>
        <source>Repeats the image without end, up and down.</source>
        <translation>向上下无限平铺图片。</translation>
    </message>
    <message>
        <source>Rim</source>
        <translation>光环</translation>
    </message>
    <message>
        <source>Ripple</source>
        <translation>涟漪</translation>
    </message>
    <message>
        <source>Rise</source>
        <translation>上升速度</translation>
    </message>
    <message>
        <source>Rotation</source>
        <translation>旋转</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>圆形</translation>
    </message>
    <message>
        <source>Saturation</source>
        <translation>饱和度</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Scales the slopes of the normal map. 0 is flat.</source>
        <translation>缩放法线贴图的坡度。为 0 时是平面。</translation>
    </message>
    <message>
        <source>Scene</source>
        <translation>场景</translation>
    </message>
    <message>
        <source>Screen</source>
        <translation>滤色</translation>
    </message>
    <message>
        <source>Searchlight</source>
        <translation>探照灯</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>种子</translation>
    </message>
    <message>
        <source>Shadow</source>
        <translation>阴影</translation>
    </message>
    <message>
        <source>Shadowed</source>
        <translation>接收阴影</translation>
    </message>
    <message>
        <source>Shadows</source>
        <translation>阴影</translation>
    </message>
    <message>
        <source>Shadows and layers</source>
        <translation>阴影与图层</translation>
    </message>
    <message>
        <source>Shape</source>
        <translation>形状</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Size from</source>
        <translation>大小取自</translation>
    </message>
    <message>
        <source>Sky</source>
        <translation>天空</translation>
    </message>
    <message>
        <source>Smooth</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Snaps light, shadow and swirls to the art&apos;s pixels. The camera and the lights still move smoothly.</source>
        <translation>使光、影和漩涡对齐素材的像素。摄像机和灯光仍平滑移动。</translation>
    </message>
    <message>
        <source>Soft</source>
        <translation>柔和</translation>
    </message>
    <message>
        <source>Soft edge</source>
        <translation>柔边</translation>
    </message>
    <message>
        <source>Soft light</source>
        <translation>柔光</translation>
    </message>
    <message>
        <source>Softness</source>
        <translation>柔和度</translation>
    </message>
    <message>
        <source>Source</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Source radius</source>
        <translation>光源半径</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Spot</source>
        <translation>聚光</translation>
    </message>
    <message>
        <source>Sprite</source>
        <translation>精灵</translation>
    </message>
    <message>
        <source>Stagger</source>
        <translation>错开</translation>
    </message>
    <message>
        <source>Start hour</source>
        <translation>起始时间</translation>
    </message>
    <message>
        <source>Street</source>
        <translation>街道</translation>
    </message>
    <message>
        <source>Street lamp</source>
        <translation>路灯</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>强度</translation>
    </message>
    <message>
        <source>Strobe</source>
        <translation>频闪</translation>
    </message>
    <message>
        <source>Sun</source>
        <translation>太阳</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>扫过角度</translation>
    </message>
    <message>
        <source>Swing</source>
        <translation>摆动</translation>
    </message>
    <message>
        <source>Takes the place of the sky, the sun and the night, as far as its alpha says.</source>
        <translation>取代天空、太阳和夜色，程度由其不透明度决定。</translation>
    </message>
    <message>
        <source>Temperate</source>
        <translation>温带</translation>
    </message>
    <message>
        <source>That point.</source>
        <translation>即该点。</translation>
    </message>
    <message>
        <source>The bottom right of that part. Above 1, the image repeats.</source>
        <translation>该部分的右下角。大于 1 时图片会平铺。</translation>
    </message>
    <message>
        <source>The brightness at which the glow begins.</source>
        <translation>开始泛光的亮度。</translation>
    </message>
    <message>
        <source>The colour behind all layers. It is lit like the art.</source>
        <translation>所有图层之后的颜色。它和美术素材一样受光照。</translation>
    </message>
    <message>
        <source>The colour of that border.</source>
        <translation>该边缘的颜色。</translation>
    </message>
    <message>
        <source>The corners of a polygon or a line, relative to its position.</source>
        <translation>多边形或折线的顶点，相对于其位置。</translation>
    </message>
    <message>
        <source>The corners of a polygon or a wall, relative to its position.</source>
        <translation>多边形或墙的顶点，相对于其位置。</translation>
    </message>
    <message>
        <source>The curve of the fade. Smooth shows no rim; inverse square has a hot core and a long, faint tail.</source>
        <translation>衰减的曲线。“平滑”看不到边界；“平方反比”中心炽亮，尾部长而暗淡。</translation>
    </message>
    <message>
        <source>The daylight that multiplies the art. White leaves it as painted.</source>
        <translation>与美术素材相乘的日光。白色则保持原貌。</translation>
    </message>
    <message>
        <source>The distance at which they have died away.</source>
        <translation>波纹消失的距离。</translation>
    </message>
    <message>
        <source>The distance from one wave to the next.</source>
        <translation>相邻两道波纹的间距。</translation>
    </message>
    <message>
        <source>The eye of the twist, from (0, 0) at the image&apos;s top left to (1, 1) at its bottom right.</source>
        <translation>扭曲的中心，图片左上角为 (0, 0)，右下角为 (1, 1)。</translation>
    </message>
    <message>
        <source>The further distance over which it dies away. 0 is a hard edge.</source>
        <translation>光在此之后逐渐消失的距离。为 0 时边缘锐利。</translation>
    </message>
    <message>
        <source>The hour at which the scene opens, in the editor and in the game. It wraps at 24.</source>
        <translation>场景在编辑器和游戏中打开时的时间。到 24 后循环。</translation>
    </message>
    <message>
        <source>The hour or the named moment at which it comes on. With neither this nor an off time it is always on; with only an off time, it comes on at dusk.</source>
        <translation>开启的时间或具名时刻。开启和关闭时间都未设置时始终开启；只设置关闭时间时，在黄昏开启。</translation>
    </message>
    <message>
        <source>The hour or the named moment at which it goes off. Unset, that is dawn.</source>
        <translation>关闭的时间或具名时刻。未设置时为黎明。</translation>
    </message>
    <message>
        <source>The level&apos;s width and height, from (0, 0).</source>
        <translation>关卡的宽和高，从 (0, 0) 算起。</translation>
    </message>
    <message>
        <source>The light is at full strength out to this distance.</source>
        <translation>在此距离内，光保持最大强度。</translation>
    </message>
    <message>
        <source>The longest shadow, in heights of what casts it.</source>
        <translation>影子的最大长度，以投影物高度的倍数计。</translation>
    </message>
    <message>
        <source>The map&apos;s groups that hold it, outermost first, with / between.</source>
        <translation>地图中包含它的分组，由外到内，以 / 分隔。</translation>
    </message>
    <message>
        <source>The name of a property. Where a tile or an object has it, that is the colour.</source>
        <translation>属性的名称。图块或对象有此属性时，以它作为颜色。</translation>
    </message>
    <message>
        <source>The name or the number of a frame, a tile or an animation of its sheet.</source>
        <translation>精灵表中某个帧、图块或动画的名称或编号。</translation>
    </message>
    <message>
        <source>The point of a box or an ellipse that stands at its position, from (0, 0) at the top left to (1, 1) at the bottom right.</source>
        <translation>矩形或椭圆上位于其位置的那一点，左上角为 (0, 0)，右下角为 (1, 1)。</translation>
    </message>
    <message>
        <source>The point of the sprite that stands at its position, from (0, 0) at the top left to (1, 1) at the bottom right.</source>
        <translation>精灵上位于其位置的那一点，左上角为 (0, 0)，右下角为 (1, 1)。</translation>
    </message>
    <message>
        <source>The radius of its black middle.</source>
        <translation>黑色中心的半径。</translation>
    </message>
    <message>
        <source>The ring of light round the core.</source>
        <translation>环绕核心的光环。</translation>
    </message>
    <message>
        <source>The same for a number that multiplies the intensity.</source>
        <translation>同上，用于与强度相乘的数值。</translation>
    </message>
    <message>
        <source>The same, for a sun near the horizon.</source>
        <translation>同上，用于接近地平线的太阳。</translation>
    </message>
    <message>
        <source>The size of the eddies.</source>
        <translation>涡流的大小。</translation>
    </message>
    <message>
        <source>The size of the glowing body, which softens shadows. 0 is hard.</source>
        <translation>发光体的大小，它使阴影变柔和。为 0 时阴影锐利。</translation>
    </message>
    <message>
        <source>The size of the holes.</source>
        <translation>孔洞的大小。</translation>
    </message>
    <message>
        <source>The stretch about its position.</source>
        <translation>以其位置为中心的缩放。</translation>
    </message>
    <message>
        <source>The stretch about the origin; 1 is the image&apos;s size.</source>
        <translation>以原点为中心的缩放；1 为图片的原始大小。</translation>
    </message>
    <message>
        <source>The top left of the part that is shown, as shares of the image. Below 0, the image repeats.</source>
        <translation>显示部分的左上角，按图片的比例计。小于 0 时图片会平铺。</translation>
    </message>
    <message>
        <source>The turn about its position, clockwise.</source>
        <translation>绕其位置顺时针旋转的角度。</translation>
    </message>
    <message>
        <source>The turn about the origin, clockwise.</source>
        <translation>绕原点顺时针旋转的角度。</translation>
    </message>
    <message>
        <source>The twist. The very centre turns by half of it.</source>
        <translation>扭曲量。正中心转过它的一半。</translation>
    </message>
    <message>
        <source>The veil that lights cut holes in. Its alpha is how thick it lies.</source>
        <translation>被灯光穿透的夜幕。其不透明度即夜幕的浓度。</translation>
    </message>
    <message>
        <source>The whole angle outside which a spot gives no light.</source>
        <translation>超出此总角度，聚光灯便没有光。</translation>
    </message>
    <message>
        <source>The whole angle within which a spot is at full strength.</source>
        <translation>在此总角度内，聚光灯保持最大强度。</translation>
    </message>
    <message>
        <source>The width and height of a box or an ellipse.</source>
        <translation>矩形或椭圆的宽和高。</translation>
    </message>
    <message>
        <source>The width of a sun or moon shadow&apos;s blurred edge.</source>
        <translation>日影或月影模糊边缘的宽度。</translation>
    </message>
    <message>
        <source>The width of the coloured border round them.</source>
        <translation>孔洞周围彩色边缘的宽度。</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Tiles</source>
        <translation>图块</translation>
    </message>
    <message>
        <source>Timing</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Tint</source>
        <translation>色调</translation>
    </message>
    <message>
        <source>Tints the day and casts shadows, from dawn to dusk.</source>
        <translation>从黎明到黄昏，为白天着色并投射阴影。</translation>
    </message>
    <message>
        <source>Tints the night and casts shadows, from dusk to dawn.</source>
        <translation>从黄昏到黎明，为夜晚着色并投射阴影。</translation>
    </message>
    <message>
        <source>To</source>
        <translation>终点</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>左上角</translation>
    </message>
    <message>
        <source>Torch</source>
        <translation>火把</translation>
    </message>
    <message>
        <source>Unknown effect</source>
        <translation>未知特效</translation>
    </message>
    <message>
        <source>Unknown object</source>
        <translation>未知对象</translation>
    </message>
    <message>
        <source>Values for the parameters that the .effect file lists.</source>
        <translation>.effect 文件所列参数的值。</translation>
    </message>
    <message>
        <source>Village</source>
        <translation>村庄</translation>
    </message>
    <message>
        <source>Visible</source>
        <translation>可见</translation>
    </message>
    <message>
        <source>Vortex</source>
        <translation>漩涡</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>墙</translation>
    </message>
    <message>
        <source>Wall height</source>
        <translation>墙高</translation>
    </message>
    <message>
        <source>Wavelength</source>
        <translation>波长</translation>
    </message>
    <message>
        <source>What kind of thing it is: a Tiled class, or an LDtk entity&apos;s name.</source>
        <translation>它属于哪一类：Tiled 的类，或 LDtk 实体的名称。</translation>
    </message>
    <message>
        <source>What the editor and the game call it.</source>
        <translation>它在编辑器和游戏中的名称。</translation>
    </message>
    <message>
        <source>Where a level begins that reaches above or to the left of (0, 0).</source>
        <translation>延伸到 (0, 0) 上方或左侧的关卡从何处开始。</translation>
    </message>
    <message>
        <source>Where a spot points and a line runs, clockwise from the right. It turns the cookie too.</source>
        <translation>聚光灯的朝向和线光源的走向，从右方起顺时针计。遮罩图也随之旋转。</translation>
    </message>
    <message>
        <source>Where it stands: x to the right, y down.</source>
        <translation>所在位置：x 向右，y 向下。</translation>
    </message>
    <message>
        <source>Where shadows point when the sun or the moon is highest: 90 is down.</source>
        <translation>太阳或月亮最高时影子的朝向：90 为向下。</translation>
    </message>
    <message>
        <source>Where the camera looks when parallax moves no layer: at the level&apos;s centre, or at the origin below.</source>
        <translation>视差不移动任何图层时摄像机所看的位置：关卡中心，或下方的原点。</translation>
    </message>
    <message>
        <source>Where the waves start, from (0, 0) at the top left to (1, 1) at the bottom right.</source>
        <translation>波纹的起点，左上角为 (0, 0)，右下角为 (1, 1)。</translation>
    </message>
    <message>
        <source>White shows the art as painted; a colour shows only that part of it.</source>
        <translation>白色显示素材的原貌；彩色只显示其中相应的成分。</translation>
    </message>
    <message>
        <source>Whole</source>
        <translation>整格</translation>
    </message>
    <message>
        <source>Wind</source>
        <translation>缠绕</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗户</translation>
    </message>
    <message>
        <source>Winter</source>
        <translation>冬季</translation>
    </message>
    <message>
        <source>Zone</source>
        <translation>区域</translation>
    </message>
    <message>
        <source>dawn</source>
        <translation>黎明</translation>
    </message>
    <message>
        <source>dusk</source>
        <translation>黄昏</translation>
    </message>
    <message>
        <source>Tags</source>
        <translation>标签</translation>
    </message>
    <message>
        <source>Words by which the game finds it, with commas between them.</source>
        <translation>游戏用来查找它的词，以英文逗号分隔。</translation>
    </message>
    <message>
        <source>What time it is in here for a schedule that names dusk or dawn. With ambient, a dark zone keeps night lamps on all day, and none is ever kept off.</source>
        <translation>对于使用黄昏或黎明的时间表，此区域内算作什么时间。选择环境光时，黑暗区域让夜灯全天亮着，且不会强制关闭任何灯。</translation>
    </message>
    <message>
        <source>A PNG, JPEG or Aseprite file, relative to the scene file.</source>
        <translation>PNG、JPEG 或 Aseprite 文件，路径相对于场景文件。</translation>
    </message>
    <message>
        <source>Always crisp (point)</source>
        <translation>始终锐利（点采样）</translation>
    </message>
    <message>
        <source>As listed</source>
        <translation>按列表顺序</translation>
    </message>
    <message>
        <source>As listed, or Y-sorted, with what is lower on the screen in front: by each position, or by each sprite&apos;s bottom edge.</source>
        <translation>按列表顺序绘制，或按 Y 排序，屏幕上靠下的在前：依据各自的位置，或依据精灵的底边。</translation>
    </message>
    <message>
        <source>Crisp (nearest)</source>
        <translation>锐利（最近邻）</translation>
    </message>
    <message>
        <source>Full wall</source>
        <translation>整面墙</translation>
    </message>
    <message>
        <source>How brightly the emissive map, or else all of the art, shines in the dark.</source>
        <translation>自发光贴图（没有时则为整幅图）在黑暗中的亮度。</translation>
    </message>
    <message>
        <source>How tall an occluder that is a full wall is to the sun and the moon.</source>
        <translation>作为整面墙的遮挡物对太阳和月亮而言的高度。</translation>
    </message>
    <message>
        <source>Inner radius</source>
        <translation>内半径</translation>
    </message>
    <message>
        <source>Its emissive map: what glows, on black. Unset, it is NAME_e.png, NAME_emissive.png or NAME_glow.png beside the image, if there is one.</source>
        <translation>它的自发光贴图：黑底上发光的部分。未设置时，使用图像旁的 NAME_e.png、NAME_emissive.png 或 NAME_glow.png（如果有）。</translation>
    </message>
    <message>
        <source>Its normal map. Unset, it is NAME_n.png or NAME_normal.png beside the image, if there is one.</source>
        <translation>它的法线贴图。未设置时，使用图像旁的 NAME_n.png 或 NAME_normal.png（如果有）。</translation>
    </message>
    <message>
        <source>Nearest keeps enlarged pixel art crisp, and linear suits painted art. Both smooth a sprite that is scaled down. Point keeps that crisp too, as map editors do.</source>
        <translation>最近邻让放大的像素画保持锐利，线性适合手绘图。两者都会平滑缩小的精灵。点采样则像地图编辑器那样始终保持锐利。</translation>
    </message>
    <message>
        <source>Sets the length of its shadow from the sun, and from any light that is higher. By default it is a full wall: it blocks every lamp, and to the sun it has the sun&apos;s wall height.</source>
        <translation>决定它在太阳和任何更高的灯光下的影子长度。默认是整面墙：它挡住所有灯光，而对太阳来说它的高度是太阳的“墙高”。</translation>
    </message>
    <message>
        <source>Smooth (linear)</source>
        <translation>平滑（线性）</translation>
    </message>
    <message>
        <source>The same for the inner radius plus the fade, in pixels. The name &quot;shape&quot; takes half of the object&apos;s longer side.</source>
        <translation>同上，用于内半径加衰减距离，单位为像素。名称 &quot;shape&quot; 表示取对象较长边的一半。</translation>
    </message>
    <message>
        <source>Y-sort by feet</source>
        <translation>按底边 Y 排序</translation>
    </message>
    <message>
        <source>Y-sort by position</source>
        <translation>按位置 Y 排序</translation>
    </message>
    <message>
        <source>A point shines all round, a spot in a cone, and a line from all its length. A polygon is lit all over, and fades outside.</source>
        <translation>点光照向四周，聚光照出一个锥形，线光沿全长发光。多边形内部全亮，向外渐暗。</translation>
    </message>
    <message>
        <source>A polygon&apos;s corners, relative to its position.</source>
        <translation>多边形的顶点，相对于它的位置。</translation>
    </message>
    <message>
        <source>Above the ground. Where things stand, the ground under it is this far down the picture. A low light rakes across normal maps.</source>
        <translation>离地高度。在有立体物的场景中，它正下方的地面位于画面中向下这么远处。低处的灯会斜掠过法线贴图。</translation>
    </message>
    <message>
        <source>Auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Cave</source>
        <translation>洞穴</translation>
    </message>
    <message>
        <source>Depth</source>
        <translation>进深</translation>
    </message>
    <message>
        <source>Flat</source>
        <translation>平铺</translation>
    </message>
    <message>
        <source>Foot</source>
        <translation>落脚点</translation>
    </message>
    <message>
        <source>From the art</source>
        <translation>由美术生成</translation>
    </message>
    <message>
        <source>Glowing pixels</source>
        <translation>发光像素</translation>
    </message>
    <message>
        <source>Golden hour</source>
        <translation>黄金时刻</translation>
    </message>
    <message>
        <source>Halo</source>
        <translation>光晕</translation>
    </message>
    <message>
        <source>Halo radius</source>
        <translation>光晕半径</translation>
    </message>
    <message>
        <source>Harbour</source>
        <translation>港口</translation>
    </message>
    <message>
        <source>How brightly the air glows round the lamp in the dark.</source>
        <translation>黑暗中灯周围的空气有多亮。</translation>
    </message>
    <message>
        <source>How brightly the lamp itself shows, as a hot spot of the source radius.</source>
        <translation>灯本身有多亮；它显示为光源半径大小的亮点。</translation>
    </message>
    <message>
        <source>How brightly those pixels glow.</source>
        <translation>这些像素发光的亮度。</translation>
    </message>
    <message>
        <source>How far a low sun puts its own colour in place of the art&apos;s, so that green grass turns gold and not olive.</source>
        <translation>低角度的太阳在多大程度上用自己的颜色取代美术的颜色，使绿草变成金色而不是橄榄色。</translation>
    </message>
    <message>
        <source>How far above its lowest opaque row it meets the ground, in the art&apos;s pixels. Below 0, it hovers.</source>
        <translation>着地处比最低的不透明行高出多少，以美术像素计。小于 0 时它悬在空中。</translation>
    </message>
    <message>
        <source>How far back it reaches. At 0 that is guessed.</source>
        <translation>它向后延伸多远。为 0 时自动推测。</translation>
    </message>
    <message>
        <source>How far it puts its own colour in place of the art&apos;s, so that firelight on green grass is warm. At 0 it only multiplies.</source>
        <translation>它在多大程度上用自己的颜色取代美术的颜色，使绿草上的火光显得温暖。为 0 时只做相乘。</translation>
    </message>
    <message>
        <source>How far that glow reaches.</source>
        <translation>光晕延伸多远。</translation>
    </message>
    <message>
        <source>How far the night puts its own colour in place of the art&apos;s.</source>
        <translation>夜色在多大程度上用自己的颜色取代美术的颜色。</translation>
    </message>
    <message>
        <source>How tall it is. At 0 that is guessed.</source>
        <translation>它有多高。为 0 时自动推测。</translation>
    </message>
    <message>
        <source>In a three-quarter or an isometric scene, it stands on its lowest opaque row, is lit from there, and casts its silhouette&apos;s shadow.</source>
        <translation>在斜俯视或等距场景中，它立在最低的不透明行上，按该处受光，并投下自身轮廓的阴影。</translation>
    </message>
    <message>
        <source>Interior</source>
        <translation>室内</translation>
    </message>
    <message>
        <source>Isometric</source>
        <translation>等距</translation>
    </message>
    <message>
        <source>It corrects each such sprite, and each thing that has such a tile.</source>
        <translation>它修正每个这样的精灵，以及每个含有这种图块的立体物。</translation>
    </message>
    <message>
        <source>It is one thing with each that touches it and has such a tile.</source>
        <translation>与它相接且含有这种图块的立体物会与它合为一体。</translation>
    </message>
    <message>
        <source>Its tiles make things only with each other.</source>
        <translation>它的图块只与彼此组成立体物。</translation>
    </message>
    <message>
        <source>Joins</source>
        <translation>合并</translation>
    </message>
    <message>
        <source>Lets through</source>
        <translation>透光</translation>
    </message>
    <message>
        <source>Makes a normal map from the outline and the shading of art that has none. What stands also gets a rim of light from behind.</source>
        <translation>为没有法线贴图的美术，根据其轮廓和明暗生成一张。立起的物体在背光时还会有轮廓光。</translation>
    </message>
    <message>
        <source>Of size</source>
        <translation>限定尺寸</translation>
    </message>
    <message>
        <source>Perspective</source>
        <translation>视角</translation>
    </message>
    <message>
        <source>Side</source>
        <translation>侧视</translation>
    </message>
    <message>
        <source>Split off</source>
        <translation>拆分</translation>
    </message>
    <message>
        <source>Standing</source>
        <translation>直立</translation>
    </message>
    <message>
        <source>Stands</source>
        <translation>立起</translation>
    </message>
    <message>
        <source>The light that passes it, as through stained glass. Black is none.</source>
        <translation>能穿过它的光，如同穿过彩色玻璃。黑色表示不透光。</translation>
    </message>
    <message>
        <source>The panes or the flame that glow while it is on, from the centre of what it is repeated on, or else from its position.</source>
        <translation>灯亮时发光的窗格或火焰；坐标从它所附着对象的中心算起，否则从它的位置算起。</translation>
    </message>
    <message>
        <source>Thin</source>
        <translation>薄片</translation>
    </message>
    <message>
        <source>Thin is a fence or a sign, round is a tree or a person, and a block is a house or a wall. Flat lies on the ground.</source>
        <translation>薄片用于栅栏或招牌，圆形用于树或人物，方块用于房屋或墙。平铺则贴在地面上。</translation>
    </message>
    <message>
        <source>Thing</source>
        <translation>立体物</translation>
    </message>
    <message>
        <source>Three-quarter</source>
        <translation>斜俯视</translation>
    </message>
    <message>
        <source>Top-down</source>
        <translation>俯视</translation>
    </message>
    <message>
        <source>Unless it is 0, only things of this width and height are corrected.</source>
        <translation>不为 0 时，只修正宽和高与此相同的立体物。</translation>
    </message>
    <message>
        <source>Whether occluders and things block it.</source>
        <translation>遮挡体和立体物是否挡住它。</translation>
    </message>
    <message>
        <source>Whether shadows fall on it.</source>
        <translation>阴影是否落在它上面。</translation>
    </message>
    <message>
        <source>Which things</source>
        <translation>适用的立体物</translation>
    </message>
    <message>
        <source>In place of an image, it shows those of its layer&apos;s tiles that lie under it, so that effects act on them as one surface.</source>
        <translation>不用图像，而是显示所在图层中位于它下方的图块，使效果把它们当作一个表面来处理。</translation>
    </message>
    <message>
        <source>The width and height of the area that it takes them from.</source>
        <translation>取用图块的区域的宽和高。</translation>
    </message>
    <message>
        <source>A polygon closes its points; a wall leaves them an open line. Whole, collision and art take the cells, the collision shapes or the opaque pixels of what it is repeated on.</source>
        <translation>多边形会闭合各点，墙则是一条不闭合的线。整格、碰撞和美术分别取用所附着对象的格子、碰撞形状或不透明像素。</translation>
    </message>
    <message>
        <source>Art</source>
        <translation>美术</translation>
    </message>
    <message>
        <source>Backdrop</source>
        <translation>远景</translation>
    </message>
    <message>
        <source>Beam</source>
        <translation>光束</translation>
    </message>
    <message>
        <source>Bounce</source>
        <translation>反弹光</translation>
    </message>
    <message>
        <source>Bounce and shafts</source>
        <translation>反弹光与光柱</translation>
    </message>
    <message>
        <source>Cloud colour</source>
        <translation>云的颜色</translation>
    </message>
    <message>
        <source>Cloud speed</source>
        <translation>云速</translation>
    </message>
    <message>
        <source>Clouds</source>
        <translation>云量</translation>
    </message>
    <message>
        <source>Daylight</source>
        <translation>日光</translation>
    </message>
    <message>
        <source>Distance</source>
        <translation>距离</translation>
    </message>
    <message>
        <source>Draws a sky behind a side view, with the sun, the moon, stars and clouds.</source>
        <translation>在侧视场景后方绘制天空，包括太阳、月亮、星星和云。</translation>
    </message>
    <message>
        <source>For a painted sky or far hills: it takes the hour&apos;s colour, and no shadow, lamp or zone.</source>
        <translation>用于画好的天空或远山：它只接受当前时刻的颜色，不受阴影、灯光或区域影响。</translation>
    </message>
    <message>
        <source>For a sky that is painted on the ground&apos;s own layer: these tiles are left out, so that the skybox shows in their place.</source>
        <translation>用于画在地形同一图层上的天空：这些图块不再绘制，由天空盒取代。</translation>
    </message>
    <message>
        <source>From a clear sky at 0 to a full one at 1.</source>
        <translation>0 为晴空，1 为满天云。</translation>
    </message>
    <message>
        <source>Haze</source>
        <translation>雾霭</translation>
    </message>
    <message>
        <source>Horizon</source>
        <translation>地平线</translation>
    </message>
    <message>
        <source>Horizon level</source>
        <translation>地平线位置</translation>
    </message>
    <message>
        <source>How brightly its light shows in the air in the dark, cut by its shadows.</source>
        <translation>黑暗中它的光在空气里有多亮；光束会被阴影切断。</translation>
    </message>
    <message>
        <source>How brightly the air shows a sunbeam that falls into a cave or a zone.</source>
        <translation>射入洞穴或区域的阳光在空气里有多亮。</translation>
    </message>
    <message>
        <source>How brightly the stars show.</source>
        <translation>星星有多亮。</translation>
    </message>
    <message>
        <source>How brightly they shine where they come in.</source>
        <translation>它们照进来的地方有多亮。</translation>
    </message>
    <message>
        <source>How far bounced light and sky light spread. It is also the widest gap in a zone&apos;s walls that counts as a door.</source>
        <translation>反弹光和天光扩散多远。区域墙上不超过这个宽度的缺口会被当作门。</translation>
    </message>
    <message>
        <source>How far down the view the horizon lies: 1 is at the bottom.</source>
        <translation>地平线在视图中的高低：1 表示在底部。</translation>
    </message>
    <message>
        <source>How far the furthest backdrop takes the sky&apos;s colours in place of its own.</source>
        <translation>最远的远景在多大程度上用天空的颜色取代自身的颜色。</translation>
    </message>
    <message>
        <source>How fast the nearest drift to the right.</source>
        <translation>最近的云向右飘得多快。</translation>
    </message>
    <message>
        <source>How much light the lit floor, walls and glowing art give to what is round them. At 0 it costs nothing.</source>
        <translation>被照亮的地面、墙和发光的美术给周围多少光。为 0 时没有任何开销。</translation>
    </message>
    <message>
        <source>How the level is seen. In three-quarter and isometric views, things stand up and cast their own shadows. From the side, occluders are the solid ground, and the sky is above.</source>
        <translation>关卡的观看角度。在斜俯视和等距视角中，物体会立起来并投下自己的阴影。侧视时，遮挡体就是实心地形，天空在上方。</translation>
    </message>
    <message>
        <source>Its colour at the horizon.</source>
        <translation>天空在地平线处的颜色。</translation>
    </message>
    <message>
        <source>Its share of the haze: at 1 it is the sky, and shows the sun and the stars. At 0, its parallax says how far it is.</source>
        <translation>它受雾霭影响的比例：为 1 时它就是天空，会显示太阳和星星。为 0 时由视差决定远近。</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左侧</translation>
    </message>
    <message>
        <source>Mine</source>
        <translation>矿井</translation>
    </message>
    <message>
        <source>Open to the sky</source>
        <translation>通向天空</translation>
    </message>
    <message>
        <source>Painted sky</source>
        <translation>画好的天空</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右侧</translation>
    </message>
    <message>
        <source>Roofed</source>
        <translation>有屋顶</translation>
    </message>
    <message>
        <source>Shafts</source>
        <translation>光柱</translation>
    </message>
    <message>
        <source>Sky tiles</source>
        <translation>天空图块</translation>
    </message>
    <message>
        <source>Skybox</source>
        <translation>天空盒</translation>
    </message>
    <message>
        <source>Stars</source>
        <translation>星星</translation>
    </message>
    <message>
        <source>That of their lit side.</source>
        <translation>云受光一侧的颜色。</translation>
    </message>
    <message>
        <source>The ambient in caves and deep in the rock, where no sky light comes.</source>
        <translation>天光照不到的洞穴和岩石深处的环境光。</translation>
    </message>
    <message>
        <source>The glow along the horizon, which is strongest under the sun.</source>
        <translation>沿地平线的霞光，在太阳下方最强。</translation>
    </message>
    <message>
        <source>The same for the left edge, above the highest ground that touches it.</source>
        <translation>左边缘同理，只限于接触该边缘的最高地形以上的部分。</translation>
    </message>
    <message>
        <source>The same for the right edge.</source>
        <translation>右边缘同理。</translation>
    </message>
    <message>
        <source>The sky&apos;s colour at the top of the view.</source>
        <translation>天空在视图顶部的颜色。</translation>
    </message>
    <message>
        <source>Top</source>
        <translation>顶部</translation>
    </message>
    <message>
        <source>Under a roof, the sun and the moon come in only by gaps in its walls. With none, they shine all over it.</source>
        <translation>有屋顶时，日光和月光只能从墙的缺口照入。没有屋顶时则照遍整个区域。</translation>
    </message>
    <message>
        <source>Underground</source>
        <translation>地下</translation>
    </message>
    <message>
        <source>Whether daylight comes in over the level&apos;s top edge. Off suits a cave.</source>
        <translation>日光是否从关卡的顶部边缘进入。洞穴关卡宜关闭。</translation>
    </message>
    <message>
        <source>Zenith</source>
        <translation>天顶</translation>
    </message>
    <message>
        <source>1 is about a dozen at a time.</source>
        <translation>1 表示同时约有十二个。</translation>
    </message>
    <message>
        <source>A .cube file, a PNG strip, or a view that was saved for grading.</source>
        <translation>.cube 文件、PNG 条带图，或为调色保存的视图。</translation>
    </message>
    <message>
        <source>A flash of lightning of your own, to be keyed in a cue.</source>
        <translation>自定义的闪电，可在演出中设置关键帧。</translation>
    </message>
    <message>
        <source>Arms</source>
        <translation>旋臂</translation>
    </message>
    <message>
        <source>At this height, times the weather&apos;s scale, it has thinned to about a third.</source>
        <translation>在此高度（乘以天气比例）处，雾的浓度约为三分之一。</translation>
    </message>
    <message>
        <source>Cloud cover</source>
        <translation>云量</translation>
    </message>
    <message>
        <source>Colour table</source>
        <translation>颜色查找表</translation>
    </message>
    <message>
        <source>Dust</source>
        <translation>尘埃</translation>
    </message>
    <message>
        <source>Embers</source>
        <translation>火星</translation>
    </message>
    <message>
        <source>Fireflies</source>
        <translation>萤火虫</translation>
    </message>
    <message>
        <source>Flash</source>
        <translation>闪光</translation>
    </message>
    <message>
        <source>Fog</source>
        <translation>雾</translation>
    </message>
    <message>
        <source>Fog colour</source>
        <translation>雾的颜色</translation>
    </message>
    <message>
        <source>Fog height</source>
        <translation>雾的高度</translation>
    </message>
    <message>
        <source>From a drizzle to a downpour.</source>
        <translation>从毛毛雨到倾盆大雨。</translation>
    </message>
    <message>
        <source>From a few flakes to a blizzard.</source>
        <translation>从零星雪花到暴风雪。</translation>
    </message>
    <message>
        <source>Glint</source>
        <translation>波光</translation>
    </message>
    <message>
        <source>Grades the whole picture while the middle of the view is in it.</source>
        <translation>视图中心位于其中时，对整个画面调色。</translation>
    </message>
    <message>
        <source>How brightly it sparkles under the sun and the moon.</source>
        <translation>在阳光和月光下闪烁的亮度。</translation>
    </message>
    <message>
        <source>How far from it they start.</source>
        <translation>粒子在离它多远的范围内出现。</translation>
    </message>
    <message>
        <source>How far it grades the finished picture.</source>
        <translation>对最终画面调色的程度。</translation>
    </message>
    <message>
        <source>How far the wind bends it: about 0.3 for a tree, and 1 for reeds.</source>
        <translation>被风吹弯的程度：树约为 0.3，芦苇约为 1。</translation>
    </message>
    <message>
        <source>How far waves move the picture.</source>
        <translation>波浪使画面偏移的程度。</translation>
    </message>
    <message>
        <source>How many sparks in that colour are drawn into it.</source>
        <translation>被吸入其中的该颜色火花的数量。</translation>
    </message>
    <message>
        <source>How much of the ground lies in the shadows of clouds.</source>
        <translation>地面被云影覆盖的比例。</translation>
    </message>
    <message>
        <source>How often it strikes: at 1, about every four seconds.</source>
        <translation>闪电的频率：为 1 时约每四秒一次。</translation>
    </message>
    <message>
        <source>How strongly it mirrors the sky, lamps and what stands beside it.</source>
        <translation>倒映天空、灯光和岸边物体的强度。</translation>
    </message>
    <message>
        <source>How thick it lies on the ground.</source>
        <translation>贴近地面处的浓度。</translation>
    </message>
    <message>
        <source>In full daylight. It is lit like the art.</source>
        <translation>指充足日光下的颜色。它和美术图一样受光。</translation>
    </message>
    <message>
        <source>In place of an area: the tiles or the sprites that have water in them.</source>
        <translation>用来代替区域：画有水的图块或精灵。</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>种类</translation>
    </message>
    <message>
        <source>Lies over what is painted there, as far as its alpha says.</source>
        <translation>按其不透明度覆盖在原有图像上。</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>闪电</translation>
    </message>
    <message>
        <source>Only pixels near this colour are water, so a bank is not. With an alpha of 0, all are.</source>
        <translation>只有接近此颜色的像素才是水，因此岸不算。不透明度为 0 时全部算作水。</translation>
    </message>
    <message>
        <source>Painted on</source>
        <translation>所在图像</translation>
    </message>
    <message>
        <source>Particles</source>
        <translation>粒子</translation>
    </message>
    <message>
        <source>Rain</source>
        <translation>雨</translation>
    </message>
    <message>
        <source>Reflection</source>
        <translation>倒影</translation>
    </message>
    <message>
        <source>Smoke</source>
        <translation>烟</translation>
    </message>
    <message>
        <source>Snow</source>
        <translation>雪</translation>
    </message>
    <message>
        <source>Sparks</source>
        <translation>火花</translation>
    </message>
    <message>
        <source>Spread</source>
        <translation>散布范围</translation>
    </message>
    <message>
        <source>Sway</source>
        <translation>摇摆</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>查找表</translation>
    </message>
    <message>
        <source>The colour of its spiral arms: a portal&apos;s glow, or a whirlpool&apos;s foam.</source>
        <translation>旋臂的颜色：传送门的辉光，或水涡的泡沫。</translation>
    </message>
    <message>
        <source>The intensity of a light in that colour. At 0 the arms do not shine in the dark.</source>
        <translation>该颜色灯光的强度。为 0 时旋臂在暗处不发光。</translation>
    </message>
    <message>
        <source>The size of drops, clouds, ripples and sparks. At 0 it suits the art.</source>
        <translation>雨滴、云、波纹和火花的大小。为 0 时自动适应美术图。</translation>
    </message>
    <message>
        <source>To the right, or below 0 to the left. It moves clouds, fog, rain, snow, smoke and what sways.</source>
        <translation>向右吹，小于 0 则向左。它会吹动云、雾、雨、雪、烟和会摇摆的物体。</translation>
    </message>
    <message>
        <source>Water</source>
        <translation>水面</translation>
    </message>
    <message>
        <source>Water&apos;s colour</source>
        <translation>水的颜色</translation>
    </message>
    <message>
        <source>Weather</source>
        <translation>天气</translation>
    </message>
    <message>
        <source>What it gives off while it is on. Only embers need an intensity.</source>
        <translation>开启时散发的粒子。只有火星需要灯光有强度。</translation>
    </message>
    <message>
        <source>All of the level is under a roof: no rain or snow falls, and what comes on at dusk stays on all day.</source>
        <translation>整个关卡都在屋顶之下：不下雨雪，黄昏点亮的灯全天都亮着。</translation>
    </message>
    <message>
        <source>Indoors</source>
        <translation>室内</translation>
    </message>
</context>
<context>
    <name>TiledExtension</name>
    <message>
        <source>The extension was not installed.</source>
        <translation>未能安装扩展。</translation>
    </message>
    <message>
        <source>Tiled now has Map &gt; Light in Duskline, and Duskline scenes under File &gt; Export As. Restart Tiled if they do not show.

To remove them, delete %1</source>
        <translation>Tiled 中现在有了“地图 &gt; Light in Duskline”，“文件 &gt; 导出为”中也有了 Duskline 场景。若未显示，请重启 Tiled。

若要移除，请删除 %1</translation>
    </message>
</context>
<context>
    <name>Tool</name>
    <message>
        <source>Click a tile or an object of the map, to light every one like it or to have them cast shadows.</source>
        <translation>单击地图中的图块或对象，为所有同类添加灯光，或让它们投射阴影。</translation>
    </message>
    <message>
        <source>%1: %2 in view</source>
        <translation>%1：视野内有 %2 个</translation>
    </message>
    <message>
        <source>Light every %1 (%2)</source>
        <translation>为每个 %1 添加灯光（%2）</translation>
    </message>
    <message>
        <source>Shadows from every %1 (%2)</source>
        <translation>让每个 %1 投射阴影（%2）</translation>
    </message>
    <message>
        <source>Shadows from all of layer %1</source>
        <translation>让整个图层 %1 投射阴影</translation>
    </message>
    <message>
        <source>Add %1 to “%2”</source>
        <translation>将 %1 加入“%2”</translation>
    </message>
    <message>
        <source>Add tile</source>
        <translation>添加图块</translation>
    </message>
    <message>
        <source>There is no tile or object here</source>
        <translation>这里没有图块或对象</translation>
    </message>
    <message>
        <source>This scene has no map. Drop a Tiled map or an LDtk project on it.</source>
        <translation>此场景没有地图。请拖入 Tiled 地图或 LDtk 项目。</translation>
    </message>
    <message>
        <source>Beneath: %1, in %2</source>
        <translation>下层：%2 中的 %1</translation>
    </message>
    <message>
        <source>Click points and press Enter, or drag a box, to lay lamps like the selected light. [ and ] change their spacing.</source>
        <translation>单击各点后按 Enter，或拖出矩形，即可排布与所选灯光相同的灯。[ 和 ] 可调整间距。</translation>
    </message>
    <message>
        <source>%1 lamps, about %2 px apart</source>
        <translation>%1 盏灯，间距约 %2 像素</translation>
    </message>
    <message>
        <source>Click a place to list what lights it, and what blocks the rest.</source>
        <translation>单击某处，列出照亮它的光，以及挡住其余光线的物体。</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>添加%1</translation>
    </message>
    <message>
        <source>Drag a box, or Shift-drag a circle. Or click points: the first one again closes a polygon, and Enter ends an open wall.</source>
        <translation>拖出矩形，或按住 Shift 拖出圆形。也可单击各点：再次单击起点闭合多边形，按 Enter 结束一段墙。</translation>
    </message>
    <message>
        <source>Drag a box, or click points and press Enter, round a place with light of its own, such as a cave.</source>
        <translation>拖出矩形，或单击各点后按 Enter，圈出有独立光照的地方，例如洞穴。</translation>
    </message>
    <message>
        <source>Change %1</source>
        <translation>更改%1</translation>
    </message>
    <message>
        <source>Remove point</source>
        <translation>删除点</translation>
    </message>
    <message>
        <source>Click or drag a box to select, Shift for more. Drag to move, with Alt to copy. The wheel zooms; the right button or Space pans.</source>
        <translation>单击或框选，按住 Shift 加选。拖动可移动，按住 Alt 则复制。滚轮缩放，右键或空格平移。</translation>
    </message>
    <message>
        <source>Drag out a light from its centre, or click for one like the selected light.</source>
        <translation>从中心向外拖出灯光，或单击放置一个与所选灯光相同的灯光。</translation>
    </message>
    <message>
        <source>Add light</source>
        <translation>添加灯光</translation>
    </message>
    <message>
        <source>Add vortex</source>
        <translation>添加漩涡</translation>
    </message>
    <message>
        <source>Drag out a black hole from its centre. It bends all that is behind it in the list.</source>
        <translation>从中心向外拖出黑洞。它会弯曲列表中位于其后的一切。</translation>
    </message>
    <message>
        <source>Black hole</source>
        <translation>黑洞</translation>
    </message>
    <message>
        <source>Add black hole</source>
        <translation>添加黑洞</translation>
    </message>
    <message>
        <source>value %1</source>
        <translation>值 %1</translation>
    </message>
    <message>
        <source>tile %1</source>
        <translation>图块 %1</translation>
    </message>
    <message>
        <source>object of %1</source>
        <translation>%1 的对象</translation>
    </message>
    <message>
        <source>Click a pane or a flame, or drag a box, to make it glow on every copy. With Shift, it goes with the selected light.</source>
        <translation>单击窗格或火焰，或拖出一个框，让它在每个副本上发光。按住 Shift 则归入选中的灯光。</translation>
    </message>
    <message>
        <source>No pane or flame is there. Click one, or drag a box over the pixels that are to glow.</source>
        <translation>那里没有窗格或火焰。请单击一个，或在要发光的像素上拖出一个框。</translation>
    </message>
    <message>
        <source>Add glowing pixels</source>
        <translation>添加发光像素</translation>
    </message>
    <message>
        <source>Make these tiles one surface, for effects</source>
        <translation>把这些图块合成一个表面，以便添加效果</translation>
    </message>
    <message>
        <source>Add tile surface</source>
        <translation>添加图块表面</translation>
    </message>
    <message>
        <source>Click a tree, a house or a sprite to correct how it stands, for all its copies.</source>
        <translation>单击树、房屋或精灵，修正它及其所有副本的立起方式。</translation>
    </message>
    <message>
        <source>Join with this</source>
        <translation>与这个合并</translation>
    </message>
    <message>
        <source>%1: %2 like it</source>
        <translation>%1：同类共 %2 个</translation>
    </message>
    <message>
        <source>Only two things of the map that touch can be joined</source>
        <translation>只有地图上相接的两个立体物才能合并</translation>
    </message>
    <message>
        <source>Things stand only in a three-quarter or an isometric scene. Set its Perspective, or use Light this level.</source>
        <translation>物体只在斜俯视或等距场景中立起。请设置场景的“视角”，或使用“点亮此关卡”。</translation>
    </message>
    <message>
        <source>Set its foot, depth or height</source>
        <translation>设置落脚点、进深或高度</translation>
    </message>
    <message>
        <source>Join with a neighbour…</source>
        <translation>与相邻的合并…</translation>
    </message>
    <message>
        <source>Now click the thing to join it with</source>
        <translation>现在单击要与它合并的立体物</translation>
    </message>
    <message>
        <source>Split off the tiles of %1</source>
        <translation>拆分出 %1 的图块</translation>
    </message>
    <message>
        <source>Split off this tile</source>
        <translation>拆分出这个图块</translation>
    </message>
    <message>
        <source>Put a light on each</source>
        <translation>在每个上放一盏灯</translation>
    </message>
    <message>
        <source>That is locked. Unlock it in the tree to give it a vortex.</source>
        <translation>它已锁定。请先在树中解锁，再添加漩涡。</translation>
    </message>
    <message>
        <source>There is no art there. Start the drag on the sprite or the tiles that are to twist.</source>
        <translation>那里没有美术。请从要扭曲的精灵或图块上开始拖动。</translation>
    </message>
    <message>
        <source>Drag on a sprite or on tiles, from the centre outwards: a whirlpool on water, a portal elsewhere, or with Shift only a twist.</source>
        <translation>在精灵或图块上从中心向外拖动：在水上是水涡，在别处是传送门，按住 Shift 则仅扭曲。</translation>
    </message>
    <message>
        <source>Click water that is painted in the level. Or drag a box, or Ctrl-click points and press Enter, for new water.</source>
        <translation>单击关卡中画好的水。或拖出矩形，或按住 Ctrl 单击各点再按 Enter，以新建水面。</translation>
    </message>
    <message>
        <source>Add water</source>
        <translation>添加水面</translation>
    </message>
    <message>
        <source>Add a second light to every %1 (%2)</source>
        <translation>为每个 %1 再添加一盏灯（%2）</translation>
    </message>
</context>
<context>
    <name>Viewport</name>
    <message>
        <source>This display offers no OpenGL 3.3.</source>
        <translation>此显示环境不支持 OpenGL 3.3。</translation>
    </message>
    <message>
        <source>Light only</source>
        <translation>仅光照</translation>
    </message>
    <message>
        <source>Solo: %1</source>
        <translation>独显：%1</translation>
    </message>
    <message>
        <source>Occluders: red is endless, yellow has a height</source>
        <translation>遮挡体：红色为无限高，黄色为有限高</translation>
    </message>
    <message>
        <source>Lights in each cell; one with shadows to work out counts twice</source>
        <translation>每格的灯光数；需要计算阴影的灯光计两次</translation>
    </message>
    <message>
        <source>Game camera, %1 × %2</source>
        <translation>游戏摄像机，%1 × %2</translation>
    </message>
    <message>
        <source>What stands: orange is a block, blue is round, pink is thin</source>
        <translation>立体物：橙色是方块，蓝色是圆形，粉色是薄片</translation>
    </message>
    <message>
        <source>Nothing stands in this perspective</source>
        <translation>此视角下没有立体物</translation>
    </message>
</context>
<context>
    <name>duskline::editor::Actions</name>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Shortcuts</source>
        <translation>快捷键(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;New</source>
        <translation>新建(&amp;N)</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>打开(&amp;O)…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>最近打开(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>保存(&amp;S)</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>另存为(&amp;A)…</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>导出(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;Tools</source>
        <translation>工具(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Select</source>
        <translation>选择(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Light</source>
        <translation>灯光(&amp;L)</translation>
    </message>
    <message>
        <source>Lamp &amp;row</source>
        <translation>灯列(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Occluder</source>
        <translation>遮挡体(&amp;O)</translation>
    </message>
    <message>
        <source>From &amp;map</source>
        <translation>取自地图(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Zone</source>
        <translation>区域(&amp;Z)</translation>
    </message>
    <message>
        <source>&amp;Vortex</source>
        <translation>漩涡(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Black hole</source>
        <translation>黑洞(&amp;B)</translation>
    </message>
    <message>
        <source>&amp;Probe</source>
        <translation>探针(&amp;P)</translation>
    </message>
    <message>
        <source>Add &amp;image…</source>
        <translation>添加图片(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Map</source>
        <translation>地图(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Import a map into this scene…</source>
        <translation>将地图导入此场景(&amp;I)…</translation>
    </message>
    <message>
        <source>Open another &amp;level…</source>
        <translation>打开其他关卡(&amp;L)…</translation>
    </message>
    <message>
        <source>&amp;Update from the map</source>
        <translation>从地图更新(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Stop following the map</source>
        <translation>停止跟随地图(&amp;S)</translation>
    </message>
    <message>
        <source>Add a sprite from a s&amp;heet…</source>
        <translation>从精灵表添加精灵(&amp;H)…</translation>
    </message>
    <message>
        <source>Install the &amp;Tiled extension</source>
        <translation>安装 Tiled 扩展(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>剪切(&amp;T)</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>复制(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>粘贴(&amp;P)</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>创建副本(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>删除(&amp;D)</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>全选(&amp;A)</translation>
    </message>
    <message>
        <source>Add &amp;layer</source>
        <translation>添加图层(&amp;L)</translation>
    </message>
    <message>
        <source>Bring &amp;forward</source>
        <translation>上移一层(&amp;F)</translation>
    </message>
    <message>
        <source>Send &amp;backward</source>
        <translation>下移一层(&amp;B)</translation>
    </message>
    <message>
        <source>Ali&amp;gn</source>
        <translation>对齐(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Hide or show</source>
        <translation>隐藏或显示(&amp;H)</translation>
    </message>
    <message>
        <source>Loc&amp;k or unlock</source>
        <translation>锁定或解锁(&amp;K)</translation>
    </message>
    <message>
        <source>S&amp;olo, or end solo</source>
        <translation>独显或结束独显(&amp;O)</translation>
    </message>
    <message>
        <source>&amp;Snap</source>
        <translation>吸附(&amp;S)</translation>
    </message>
    <message>
        <source>That cannot be pasted.</source>
        <translation>无法粘贴该内容。</translation>
    </message>
    <message>
        <source>Left edges</source>
        <translation>左对齐</translation>
    </message>
    <message>
        <source>Centres, in a column</source>
        <translation>水平居中</translation>
    </message>
    <message>
        <source>Right edges</source>
        <translation>右对齐</translation>
    </message>
    <message>
        <source>Top edges</source>
        <translation>顶对齐</translation>
    </message>
    <message>
        <source>Centres, in a row</source>
        <translation>垂直居中</translation>
    </message>
    <message>
        <source>Bottom edges</source>
        <translation>底对齐</translation>
    </message>
    <message>
        <source>Space evenly across</source>
        <translation>水平等距分布</translation>
    </message>
    <message>
        <source>Space evenly down</source>
        <translation>垂直等距分布</translation>
    </message>
    <message>
        <source>Do not snap</source>
        <translation>不吸附</translation>
    </message>
    <message>
        <source>Snap to pixels</source>
        <translation>吸附到像素</translation>
    </message>
    <message>
        <source>Snap to the grid</source>
        <translation>吸附到网格</translation>
    </message>
    <message>
        <source>Snap to tiles: corners and centres</source>
        <translation>吸附到图块的角和中心</translation>
    </message>
    <message>
        <source>Grid size…</source>
        <translation>网格大小…</translation>
    </message>
    <message>
        <source>Grid size</source>
        <translation>网格大小</translation>
    </message>
    <message>
        <source>Pixels between its lines</source>
        <translation>网格线间距（像素）</translation>
    </message>
    <message>
        <source>Add a light here</source>
        <translation>在此添加灯光</translation>
    </message>
    <message>
        <source>What lights this place?</source>
        <translation>是什么照亮了这里？</translation>
    </message>
    <message>
        <source>Paste here</source>
        <translation>粘贴到此处</translation>
    </message>
    <message>
        <source>%1 (a game’s default)</source>
        <translation>%1（游戏默认）</translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Another size…</source>
        <translation>其他尺寸…</translation>
    </message>
    <message>
        <source>Game camera</source>
        <translation>游戏摄像机</translation>
    </message>
    <message>
        <source>Width and height, such as 400 x 240</source>
        <translation>宽和高，例如 400 x 240</translation>
    </message>
    <message>
        <source>Show &amp;lighting</source>
        <translation>显示光照(&amp;L)</translation>
    </message>
    <message>
        <source>Show pa&amp;rallax</source>
        <translation>显示视差(&amp;R)</translation>
    </message>
    <message>
        <source>Show icons and &amp;handles</source>
        <translation>显示图标和控制柄(&amp;H)</translation>
    </message>
    <message>
        <source>Light onl&amp;y</source>
        <translation>仅光照(&amp;Y)</translation>
    </message>
    <message>
        <source>O&amp;ccluders</source>
        <translation>遮挡体(&amp;C)</translation>
    </message>
    <message>
        <source>Cost per c&amp;ell</source>
        <translation>每格开销(&amp;E)</translation>
    </message>
    <message>
        <source>Test la&amp;ntern on the pointer</source>
        <translation>指针处的测试提灯(&amp;N)</translation>
    </message>
    <message>
        <source>Frame ti&amp;me</source>
        <translation>帧耗时(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Game camera</source>
        <translation>游戏摄像机(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;Fit the scene</source>
        <translation>适合场景(&amp;F)</translation>
    </message>
    <message>
        <source>Bring the &amp;selection into view</source>
        <translation>将所选内容移入视野(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Actual size</source>
        <translation>实际大小(&amp;A)</translation>
    </message>
    <message>
        <source>Zoom &amp;in</source>
        <translation>放大(&amp;I)</translation>
    </message>
    <message>
        <source>Zoom &amp;out</source>
        <translation>缩小(&amp;O)</translation>
    </message>
    <message>
        <source>Preview &amp;quality</source>
        <translation>预览质量(&amp;Q)</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>低</translation>
    </message>
    <message>
        <source>Medium</source>
        <translation>中</translation>
    </message>
    <message>
        <source>High</source>
        <translation>高</translation>
    </message>
    <message>
        <source>Preview &amp;technique</source>
        <translation>预览技术(&amp;T)</translation>
    </message>
    <message>
        <source>Texture</source>
        <translation>纹理</translation>
    </message>
    <message>
        <source>Grid</source>
        <translation>网格</translation>
    </message>
    <message>
        <source>&amp;Panels</source>
        <translation>面板(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Day</source>
        <translation>昼夜(&amp;D)</translation>
    </message>
    <message>
        <source>&amp;Play</source>
        <translation>播放(&amp;P)</translation>
    </message>
    <message>
        <source>Go to the moment &amp;before</source>
        <translation>转到上一时刻(&amp;B)</translation>
    </message>
    <message>
        <source>Go to the &amp;next moment</source>
        <translation>转到下一时刻(&amp;N)</translation>
    </message>
    <message>
        <source>Show the &amp;tracks</source>
        <translation>显示轨道(&amp;T)</translation>
    </message>
    <message>
        <source>Day &amp;sheet…</source>
        <translation>全天一览(&amp;S)…</translation>
    </message>
    <message>
        <source>Take the &amp;day of another scene…</source>
        <translation>从其他场景获取昼夜(&amp;D)…</translation>
    </message>
    <message>
        <source>&amp;Bake light maps…</source>
        <translation>烘焙光照贴图(&amp;B)…</translation>
    </message>
    <message>
        <source>&amp;Play in the game</source>
        <translation>在游戏中试玩(&amp;P)</translation>
    </message>
    <message>
        <source>Save the &amp;view as a picture…</source>
        <translation>将视图保存为图片(&amp;V)…</translation>
    </message>
    <message>
        <source>Show map mar&amp;kers and collision outlines</source>
        <translation>显示地图标记和碰撞轮廓(&amp;K)</translation>
    </message>
    <message>
        <source>&amp;Glow</source>
        <translation>自发光(&amp;G)</translation>
    </message>
    <message>
        <source>&amp;Things</source>
        <translation>立体物(&amp;T)</translation>
    </message>
    <message>
        <source>Light this l&amp;evel</source>
        <translation>点亮此关卡(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;What stands</source>
        <translation>立体物(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Water</source>
        <translation>水面(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Grade in a paint program…</source>
        <translation>在绘图软件中调色(&amp;G)…</translation>
    </message>
    <message>
        <source>Add a &amp;colour table…</source>
        <translation>添加颜色查找表(&amp;C)…</translation>
    </message>
    <message>
        <source>Export a&amp;gain</source>
        <translation>再次导出(&amp;G)</translation>
    </message>
    <message>
        <source>Choose the ga&amp;me…</source>
        <translation>选择游戏(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;Project</source>
        <translation>项目(&amp;P)</translation>
    </message>
    <message>
        <source>&amp;Open a folder of maps…</source>
        <translation>打开地图文件夹(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Move this scene into a project…</source>
        <translation>将此场景移入项目(&amp;M)…</translation>
    </message>
    <message>
        <source>&amp;World view</source>
        <translation>世界视图(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Light all levels, and save them</source>
        <translation>点亮并保存所有关卡(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Add a world or a map…</source>
        <translation>添加世界或地图(&amp;A)…</translation>
    </message>
    <message>
        <source>S&amp;hare as a web page…</source>
        <translation>分享为网页(&amp;H)…</translation>
    </message>
</context>
<context>
    <name>duskline::editor::AutolightOffer</name>
    <message>
        <source>This map is not lit yet. One step gives it a day, shadows and lamps.</source>
        <translation>这张地图还没有光照。一步即可加上昼夜、阴影和灯光。</translation>
    </message>
    <message>
        <source>Light this level</source>
        <translation>点亮此关卡</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>暂不</translation>
    </message>
    <message>
        <source>Light all levels</source>
        <translation>点亮所有关卡</translation>
    </message>
    <message>
        <source>One step gives each level a day, shadows and lamps.</source>
        <translation>一步即可为每个关卡加上昼夜、阴影和灯光。</translation>
    </message>
</context>
<context>
    <name>duskline::editor::AutolightPanel</name>
    <message>
        <source>Light this level</source>
        <translation>点亮此关卡</translation>
    </message>
    <message>
        <source>The scene’s own</source>
        <translation>保留场景原有的</translation>
    </message>
    <message>
        <source>Day</source>
        <translation>昼夜</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Drag the time bar to see the whole day. All of this can be changed later.</source>
        <translation>拖动时间条可查看一整天。这些以后都可以修改。</translation>
    </message>
    <message>
        <source>The level cannot be lit.</source>
        <translation>无法点亮此关卡。</translation>
    </message>
    <message>
        <source>Looking at the level…</source>
        <translation>正在分析关卡…</translation>
    </message>
    <message>
        <source>Things that stand on the map: %L1. The Things tool shows and corrects them.</source>
        <translation>地图上的立体物：%L1 个。可用“立体物”工具查看和修正。</translation>
    </message>
    <message>
        <source>There is nothing new to light.</source>
        <translation>没有新的内容需要点亮。</translation>
    </message>
</context>
<context>
    <name>duskline::editor::BakeDialog</name>
    <message>
        <source>Bake light maps</source>
        <translation>烘焙光照贴图</translation>
    </message>
    <message>
        <source>Hours or moments, with commas between them. The game fades from one to the next.</source>
        <translation>时间或时刻，以逗号分隔。游戏会在它们之间渐变。</translation>
    </message>
    <message>
        <source>Full: matches the editor</source>
        <translation>完整：与编辑器一致</translation>
    </message>
    <message>
        <source>Half: a quarter of the memory</source>
        <translation>一半：内存为四分之一</translation>
    </message>
    <message>
        <source>Quarter: for soft light only</source>
        <translation>四分之一：仅适合柔和的光</translation>
    </message>
    <message>
        <source>A red wall tints the floor, and daylight spills round a doorway.</source>
        <translation>红墙会映红地面，日光会从门口漫入。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Bake</source>
        <translation>烘焙</translation>
    </message>
    <message>
        <source>Hours</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>分辨率</translation>
    </message>
    <message>
        <source>Bounced light</source>
        <translation>反射光</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关</translation>
    </message>
    <message>
        <source>Give hours such as 6, 19:30 or dusk, with commas between them.</source>
        <translation>请输入 6、19:30 或 dusk 这样的时间，以逗号分隔。</translation>
    </message>
    <message>
        <source>The light was not baked.</source>
        <translation>未能烘焙光照。</translation>
    </message>
    <message>
        <source>Baking…</source>
        <translation>正在烘焙…</translation>
    </message>
    <message>
        <source>Baked %1</source>
        <translation>已烘焙 %1</translation>
    </message>
    <message>
        <source>Chosen to follow the day, or type your own: 6, 12, dusk</source>
        <translation>按一天的变化自动选择，也可以自己输入：6, 12, dusk</translation>
    </message>
    <message>
        <source>Each hour is %1 × %2. The preview is of %3. Nothing moves in a bake: no flicker, rain, snow or ripples, and no lamp or shadow that follows the game. Hide the layers of things that move.</source>
        <translation>每个时刻为 %1 × %2。预览的是 %3。烘焙结果是静止的：没有闪烁、雨雪或涟漪，灯光和阴影也不会跟随游戏变化。请隐藏会移动的物体所在的图层。</translation>
    </message>
    <message>
        <source>That is a Godot project: it also gets the node DusklineBakedLight, which plays the bake.</source>
        <translation>这是一个 Godot 项目：还会写入用于播放烘焙结果的 DusklineBakedLight 节点。</translation>
    </message>
    <message>
        <source>A readme and a shader go with it. For Godot, choose the project&apos;s folder.</source>
        <translation>会附带说明文件和着色器。如用于 Godot，请选择项目文件夹。</translation>
    </message>
</context>
<context>
    <name>duskline::editor::DaySheetDialog</name>
    <message>
        <source>%1% too dark</source>
        <translation>%1% 过暗</translation>
    </message>
    <message>
        <source>%1% clips</source>
        <translation>%1% 过曝</translation>
    </message>
    <message>
        <source>Mark what is too dark (blue) or clips (red)</source>
        <translation>标出过暗（蓝）或过曝（红）之处</translation>
    </message>
    <message>
        <source>Save the sheet…</source>
        <translation>保存一览图…</translation>
    </message>
    <message>
        <source>Day sheet</source>
        <translation>全天一览</translation>
    </message>
    <message>
        <source>How many hours</source>
        <translation>时间点数量</translation>
    </message>
    <message>
        <source>%1 hours</source>
        <translation>%1 个时间点</translation>
    </message>
    <message>
        <source>Which part</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Whole level</source>
        <translation>整个关卡</translation>
    </message>
    <message>
        <source>What is in view</source>
        <translation>当前视野</translation>
    </message>
    <message>
        <source>Go to this hour</source>
        <translation>转到此时间</translation>
    </message>
    <message>
        <source>The picture was not saved.</source>
        <translation>图片未保存。</translation>
    </message>
    <message>
        <source>Drawing the day…</source>
        <translation>正在绘制全天…</translation>
    </message>
    <message>
        <source>Save the day as a film…</source>
        <translation>将一天保存为影片…</translation>
    </message>
</context>
<context>
    <name>duskline::editor::DayStrip</name>
    <message>
        <source>Time of day</source>
        <translation>一天中的时间</translation>
    </message>
    <message>
        <source>Drag to preview the day, or with Shift to loop a part of it. This never changes the scene.</source>
        <translation>拖动可预览全天，按住 Shift 拖动可循环一个时段。这不会更改场景。</translation>
    </message>
    <message>
        <source>%L1 s</source>
        <translation>%L1 秒</translation>
    </message>
</context>
<context>
    <name>duskline::editor::Document</name>
    <message>
        <source>World</source>
        <translation>世界</translation>
    </message>
    <message>
        <source>Reload from the disk</source>
        <translation>从磁盘重新载入</translation>
    </message>
    <message>
        <source>Reloaded, since the file has changed on the disk</source>
        <translation>磁盘上的文件已更改，已重新载入</translation>
    </message>
    <message>
        <source>Follow the map to its new name</source>
        <translation>跟随地图的新名称</translation>
    </message>
    <message>
        <source>That layer holds the project’s rules, and stays as it is</source>
        <translation>该图层存放项目的规则，不能更改</translation>
    </message>
    <message>
        <source>The rule is gone from all levels. To switch one off here alone, hide it.</source>
        <translation>该规则已从所有关卡中删除。若只想在此关卡关闭规则，请隐藏它。</translation>
    </message>
</context>
<context>
    <name>duskline::editor::EditorWindow</name>
    <message>
        <source>Go to the scene</source>
        <translation>转到场景</translation>
    </message>
    <message>
        <source>Reset the layout</source>
        <translation>重置布局</translation>
    </message>
    <message>
        <source>Tools</source>
        <translation>工具</translation>
    </message>
    <message>
        <source>Snapping</source>
        <translation>吸附</translation>
    </message>
    <message>
        <source>Ways to look at the scene</source>
        <translation>查看场景的方式</translation>
    </message>
    <message>
        <source>Find an object</source>
        <translation>查找对象</translation>
    </message>
    <message>
        <source>Layers</source>
        <translation>图层</translation>
    </message>
    <message>
        <source>Find a property</source>
        <translation>查找属性</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>Presets</source>
        <translation>预设</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>探针</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Panels</source>
        <translation>面板</translation>
    </message>
    <message>
        <source>Double-click a level to edit it. Drag to pan, and turn the wheel to zoom.</source>
        <translation>双击关卡即可编辑。拖动以平移，滚动滚轮以缩放。</translation>
    </message>
    <message>
        <source>Find a level</source>
        <translation>查找关卡</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
</context>
<context>
    <name>duskline::editor::ExportDialog</name>
    <message>
        <source>Export</source>
        <translation>导出</translation>
    </message>
    <message>
        <source>Export “%1” to these folders:</source>
        <translation>将“%1”导出到这些文件夹：</translation>
    </message>
    <message>
        <source>Folders</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Next time, F7 does this with no question.</source>
        <translation>下次按 F7 即可直接导出。</translation>
    </message>
    <message>
        <source>Add a folder…</source>
        <translation>添加文件夹…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Writes duskline/ and the add-on in addons/duskline/, and changes no file of a project that is there. Any other folder becomes a project that runs. For a platform that the add-on has no build for, bake the light into the project.</source>
        <translation>写入 duskline/ 以及 addons/duskline/ 中的插件，不改动现有项目的任何文件。其他文件夹会成为可直接运行的项目。对于插件尚不支持的平台，请把光照烘焙到项目中。</translation>
    </message>
    <message>
        <source>Writes levels/ and the Lua module in duskline/. A folder with no main.lua also gets a game that runs.</source>
        <translation>写入 levels/ 以及 duskline/ 中的 Lua 模块。没有 main.lua 的文件夹还会得到一个可直接运行的游戏。</translation>
    </message>
    <message>
        <source>Writes the scene and its images, for a game that links the runtime.</source>
        <translation>写入场景及其图像，供链接运行时的游戏使用。</translation>
    </message>
    <message>
        <source>The runtime, in C++ or C</source>
        <translation>运行时（C++ 或 C）</translation>
    </message>
    <message>
        <source>This folder is &amp;for</source>
        <translation>此文件夹用于(&amp;F)</translation>
    </message>
    <message>
        <source>Writes levels/ and the JavaScript runtime in duskline/. A folder with no index.html of its own also gets a page that shows the level, from any web server.</source>
        <translation>写入 levels/ 以及 duskline/ 中的 JavaScript 运行时。没有自己的 index.html 的文件夹还会得到一个显示关卡的页面，可由任意 Web 服务器提供。</translation>
    </message>
    <message>
        <source>The web</source>
        <translation>网页</translation>
    </message>
</context>
<context>
    <name>duskline::editor::ExportFlow</name>
    <message>
        <source>The scene was not exported.</source>
        <translation>场景未导出。</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>正在导出…</translation>
    </message>
    <message>
        <source>Exported %1 with all that it needs</source>
        <translation>已导出 %1 及其所需的全部文件</translation>
    </message>
    <message>
        <source>The picture was not saved.</source>
        <translation>图片未保存。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
    <message>
        <source>Change the colours of %1 in a paint program and save it: the scene follows</source>
        <translation>在绘图软件中调整 %1 的颜色并保存，场景会随之更新</translation>
    </message>
    <message>
        <source>Exported %1. Levels written: %2; unchanged: %3</source>
        <translation>已导出 %1。写入关卡：%2；未变：%3</translation>
    </message>
    <message>
        <source>These levels were not exported:</source>
        <translation>以下关卡未导出：</translation>
    </message>
    <message>
        <source>The page was not written.</source>
        <translation>页面未写入。</translation>
    </message>
    <message>
        <source>Share as a web page</source>
        <translation>分享为网页</translation>
    </message>
    <message>
        <source>Writing the page…</source>
        <translation>正在写入页面…</translation>
    </message>
    <message>
        <source>Saved %1. It opens in any browser, with nothing else.</source>
        <translation>已保存 %1。任何浏览器都能直接打开，无需其他文件。</translation>
    </message>
</context>
<context>
    <name>duskline::editor::FrameView</name>
    <message>
        <source>Duskline needs OpenGL 3.3 or OpenGL ES 3.0, which this display does not offer. Update the graphics driver, or install Mesa to draw in software.</source>
        <translation>Duskline 需要 OpenGL 3.3 或 OpenGL ES 3.0，而此显示环境不支持。请更新显卡驱动，或安装 Mesa 以使用软件渲染。</translation>
    </message>
</context>
<context>
    <name>duskline::editor::GameRunner</name>
    <message>
        <source>The game cannot be updated: %1</source>
        <translation>无法更新游戏：%1</translation>
    </message>
    <message>
        <source>The game has stopped with an error.</source>
        <translation>游戏因错误而停止。</translation>
    </message>
    <message>
        <source>The example game, duskline-lantern, is not installed beside this program or on the PATH. Name it, or your own game, with File &gt; Choose the game.</source>
        <translation>在本程序旁和 PATH 中都找不到示例游戏 duskline-lantern。请用“文件 &gt; 选择游戏”指定它或你自己的游戏。</translation>
    </message>
    <message>
        <source>The game cannot be started.</source>
        <translation>无法启动游戏。</translation>
    </message>
    <message>
        <source>The game is running. Your edits show there as you make them.</source>
        <translation>游戏正在运行。你的编辑会随时显示在其中。</translation>
    </message>
    <message>
        <source>F5 runs %1.

A game of your own is given a scene file, --hour and the hour.</source>
        <translation>F5 会运行%1。

你自己的游戏会收到场景文件、--hour 和时间。</translation>
    </message>
    <message>
        <source>the example game</source>
        <translation>示例游戏</translation>
    </message>
    <message>
        <source>Choose a program…</source>
        <translation>选择程序…</translation>
    </message>
    <message>
        <source>Use the example</source>
        <translation>使用示例</translation>
    </message>
    <message>
        <source>Choose the game</source>
        <translation>选择游戏</translation>
    </message>
</context>
<context>
    <name>duskline::editor::Inspector</name>
    <message>
        <source>Edits apply to all %1 selected.</source>
        <translation>编辑将应用于所选的全部 %1 个对象。</translation>
    </message>
    <message>
        <source>Edits apply to %1 of the %2 selected: those of the type %3.</source>
        <translation>编辑将应用于所选 %2 个对象中的 %1 个，即类型为“%3”的对象。</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>检查器</translation>
    </message>
    <message>
        <source>No property matches “%1”.</source>
        <translation>没有与“%1”匹配的属性。</translation>
    </message>
</context>
<context>
    <name>duskline::editor::LevelFollower</name>
    <message>
        <source>Reading the maps: %1 of %2</source>
        <translation>正在读取地图：%1 / %2</translation>
    </message>
    <message>
        <source>In the map editor, %1</source>
        <translation>在地图编辑器中，%1</translation>
    </message>
    <message>
        <source>Changes to the list of levels: %1</source>
        <translation>关卡列表的变化：%1 处</translation>
    </message>
</context>
<context>
    <name>duskline::editor::LevelPanel</name>
    <message>
        <source>Levels</source>
        <translation>关卡</translation>
    </message>
    <message>
        <source>Its map is gone</source>
        <translation>其地图已不存在</translation>
    </message>
    <message>
        <source>Problems: %1</source>
        <translation>问题：%1</translation>
    </message>
    <message>
        <source>Warnings: %1</source>
        <translation>警告：%1</translation>
    </message>
    <message>
        <source>Double-click to edit it.</source>
        <translation>双击即可编辑。</translation>
    </message>
    <message>
        <source>A source cannot be read</source>
        <translation>有来源无法读取</translation>
    </message>
    <message>
        <source>Levels: %1; with problems: %2</source>
        <translation>关卡：%1；有问题的：%2</translation>
    </message>
    <message>
        <source>Levels: %1</source>
        <translation>关卡：%1</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Remove from the list, and keep its file</source>
        <translation>从列表中移除，保留其文件</translation>
    </message>
    <message>
        <source>The project was not saved.</source>
        <translation>项目未保存。</translation>
    </message>
</context>
<context>
    <name>duskline::editor::OpenFlow</name>
    <message>
        <source>Saving the map updates it here.</source>
        <translation>保存地图后，这里会随之更新。</translation>
    </message>
    <message>
        <source>Opening %1…</source>
        <translation>正在打开 %1…</translation>
    </message>
    <message>
        <source>The file cannot be opened.</source>
        <translation>无法打开该文件。</translation>
    </message>
    <message>
        <source>Duskline stopped before the changes to “%1” were saved. They were kept on %2.</source>
        <translation>Duskline 在保存对“%1”的更改之前停止了。这些更改保留于 %2。</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>Recover</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Ask next time</source>
        <translation>下次再问</translation>
    </message>
    <message>
        <source>The changes cannot be recovered.</source>
        <translation>无法恢复这些更改。</translation>
    </message>
</context>
<context>
    <name>duskline::editor::OpenProject</name>
    <message>
        <source>The project has changed on the disk, and cannot be read: %1</source>
        <translation>项目已在磁盘上更改，且无法读取：%1</translation>
    </message>
    <message>
        <source>The project has changed on the disk. Your edits are kept, and saving will ask first.</source>
        <translation>项目已在磁盘上更改。你的编辑已保留，保存前会先询问。</translation>
    </message>
</context>
<context>
    <name>duskline::editor::OwnFileWatcher</name>
    <message>
        <source>The file has changed on the disk, and cannot be read: %1</source>
        <translation>磁盘上的文件已更改，但无法读取：%1</translation>
    </message>
    <message>
        <source>The file has changed on the disk. Your edits are kept, and saving will ask first.</source>
        <translation>磁盘上的文件已更改。你的编辑已保留，保存时会先询问。</translation>
    </message>
</context>
<context>
    <name>duskline::editor::ProblemsPanel</name>
    <message>
        <source>No problems</source>
        <translation>没有问题</translation>
    </message>
    <message>
        <source>Relink…</source>
        <translation>重新链接…</translation>
    </message>
    <message>
        <source>Update from the map</source>
        <translation>从地图更新</translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Show where the file is now. Others that are missing from the same folder follow.</source>
        <translation>指出文件现在的位置。同一文件夹中缺失的其他文件也会一并找回。</translation>
    </message>
    <message>
        <source>The file cannot be used.</source>
        <translation>无法使用该文件。</translation>
    </message>
</context>
<context>
    <name>duskline::editor::ProjectBar</name>
    <message>
        <source>Edit this level</source>
        <translation>编辑此关卡</translation>
    </message>
    <message>
        <source>An edit overrides the project in this level alone.</source>
        <translation>编辑只在此关卡中覆盖项目的值。</translation>
    </message>
    <message>
        <source>An edit changes the project, and every level that follows it.</source>
        <translation>编辑会更改项目，以及跟随它的所有关卡。</translation>
    </message>
    <message>
        <source>Push up</source>
        <translation>推送</translation>
    </message>
    <message>
        <source>Make this level’s values the project’s</source>
        <translation>将此关卡的值设为项目的值</translation>
    </message>
    <message>
        <source>Drop</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Go back to the project’s values</source>
        <translation>恢复为项目的值</translation>
    </message>
    <message>
        <source>Day: this level’s own</source>
        <translation>昼夜：此关卡自有</translation>
    </message>
    <message>
        <source>Day of the project: %1</source>
        <translation>项目的昼夜：%1</translation>
    </message>
    <message>
        <source>Only in this level</source>
        <translation>仅在此关卡中</translation>
    </message>
    <message>
        <source>Preset of the project: %1</source>
        <translation>项目的预设：%1</translation>
    </message>
    <message>
        <source>Rule of the project, for all levels</source>
        <translation>项目的规则，用于所有关卡</translation>
    </message>
    <message>
        <source>Edit the day</source>
        <translation>编辑昼夜</translation>
    </message>
    <message>
        <source>Edit all levels</source>
        <translation>编辑所有关卡</translation>
    </message>
    <message>
        <source>Overridden here: %1</source>
        <translation>此处已覆盖：%1</translation>
    </message>
    <message>
        <source>This level’s own</source>
        <translation>此关卡自有</translation>
    </message>
    <message>
        <source>Name of the day</source>
        <translation>昼夜的名称</translation>
    </message>
    <message>
        <source>Save as a new day…</source>
        <translation>另存为新的昼夜…</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Delete, and keep its levels as they are</source>
        <translation>删除，其关卡保持不变</translation>
    </message>
    <message>
        <source>Take the rule out of the project, and keep it here</source>
        <translation>将规则移出项目，保留在此关卡</translation>
    </message>
    <message>
        <source>Make it a rule for all levels</source>
        <translation>设为所有关卡的规则</translation>
    </message>
</context>
<context>
    <name>duskline::editor::Recovery</name>
    <message>
        <source>Unsaved work cannot be kept for recovery: %1</source>
        <translation>无法保留未保存的工作以供恢复：%1</translation>
    </message>
</context>
<context>
    <name>duskline::editor::SaveFlow</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>The scene was not saved.</source>
        <translation>场景未保存。</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>已保存 %1</translation>
    </message>
</context>
<context>
    <name>duskline::editor::SceneTree</name>
    <message>
        <source>Layers and objects</source>
        <translation>图层和对象</translation>
    </message>
    <message>
        <source>No object matches “%1”.</source>
        <translation>没有与“%1”匹配的对象。</translation>
    </message>
</context>
<context>
    <name>duskline::editor::SceneTreeModel</name>
    <message>
        <source>Scene and sky</source>
        <translation>场景和天空</translation>
    </message>
    <message>
        <source>Hidden, in the game too. Click to show.</source>
        <translation>已隐藏，游戏中也是如此。单击可显示。</translation>
    </message>
    <message>
        <source>Click to hide.</source>
        <translation>单击可隐藏。</translation>
    </message>
    <message>
        <source>Lock: clicks in the scene pass through it.</source>
        <translation>锁定：在场景中单击时会穿过它。</translation>
    </message>
    <message>
        <source>Solo: see it without other lights, or without other art.</source>
        <translation>独显：查看时不显示其他灯光或其他素材。</translation>
    </message>
    <message>
        <source>Follows the map. What you change here is kept when the map changes.</source>
        <translation>跟随地图。地图变化时，在此所做的更改会保留。</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Project’s rules</source>
        <translation>项目的规则</translation>
    </message>
</context>
<context>
    <name>duskline::editor::Section</name>
    <message>
        <source>Revert %1</source>
        <translation>还原%1</translation>
    </message>
    <message>
        <source>Overrides the preset. Click to follow it again.</source>
        <translation>已覆盖预设。单击可恢复跟随预设。</translation>
    </message>
    <message>
        <source>Back to the default</source>
        <translation>恢复默认值</translation>
    </message>
    <message>
        <source>The state changes this. Click to take the change out.</source>
        <translation>当前状态更改了此项。单击以移除该更改。</translation>
    </message>
    <message>
        <source>Back to the project’s value</source>
        <translation>恢复为项目的值</translation>
    </message>
    <message>
        <source>Push this value up to the project</source>
        <translation>将此值推送到项目</translation>
    </message>
    <message>
        <source>This level overrides the project here.</source>
        <translation>此关卡在这里覆盖了项目的值。</translation>
    </message>
    <message>
        <source>This value comes from the project.</source>
        <translation>此值来自项目。</translation>
    </message>
    <message>
        <source>Overrides the project. Click to follow it again, or to push this up.</source>
        <translation>已覆盖项目的值。点击可重新跟随项目，或将此值推送到项目。</translation>
    </message>
</context>
<context>
    <name>duskline::editor::SourceWatcher</name>
    <message>
        <source>The scene keeps its last good state. %1</source>
        <translation>场景保持上一次正常的状态。%1</translation>
    </message>
    <message>
        <source>The scene is out of date with %1.</source>
        <translation>场景与 %1 不同步。</translation>
    </message>
    <message>
        <source>Update from %1</source>
        <translation>从 %1 更新</translation>
    </message>
    <message>
        <source>Updated from %1</source>
        <translation>已从 %1 更新</translation>
    </message>
    <message>
        <source>Update from the map</source>
        <translation>从地图更新</translation>
    </message>
    <message>
        <source>The scene is up to date</source>
        <translation>场景已是最新</translation>
    </message>
</context>
<context>
    <name>duskline::editor::StateBar</name>
    <message>
        <source>States</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>A set of changes that the game switches on by name, such as a blackout</source>
        <translation>由游戏按名称开启的一组更改，例如停电</translation>
    </message>
    <message>
        <source>Cue</source>
        <translation>演出</translation>
    </message>
    <message>
        <source>Changes that are keyed in seconds, such as lamps that stutter and die</source>
        <translation>按秒设置关键帧的更改，例如灯光闪烁后熄灭</translation>
    </message>
    <message>
        <source>Name of the cue</source>
        <translation>演出的名称</translation>
    </message>
    <message>
        <source>lights out</source>
        <translation>熄灯</translation>
    </message>
    <message>
        <source>Name of the state</source>
        <translation>状态的名称</translation>
    </message>
    <message>
        <source>blackout</source>
        <translation>停电</translation>
    </message>
    <message>
        <source>Play the cue “%1”, and edit it</source>
        <translation>播放并编辑演出“%1”</translation>
    </message>
    <message>
        <source>See the state “%1”, and edit it</source>
        <translation>查看并编辑状态“%1”</translation>
    </message>
    <message>
        <source>rain</source>
        <translation>雨</translation>
    </message>
    <message>
        <source>storm</source>
        <translation>暴风雨</translation>
    </message>
    <message>
        <source>snow</source>
        <translation>雪</translation>
    </message>
    <message>
        <source>fog</source>
        <translation>雾</translation>
    </message>
</context>
<context>
    <name>duskline::editor::StatePanel</name>
    <message>
        <source>Rename, restack or delete it</source>
        <translation>重命名、调整顺序或删除</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Switch it off. Its changes are kept in it.</source>
        <translation>关闭它。所做的更改会保留在其中。</translation>
    </message>
    <message>
        <source>What an edit to a light acts on</source>
        <translation>对灯光的编辑作用于哪些灯光</translation>
    </message>
    <message>
        <source> s</source>
        <translation> 秒</translation>
    </message>
    <message>
        <source>Change state</source>
        <translation>更改状态</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>时长</translation>
    </message>
    <message>
        <source>Fade in</source>
        <translation>淡入</translation>
    </message>
    <message>
        <source>Fade out</source>
        <translation>淡出</translation>
    </message>
    <message>
        <source>Stays as it ends, until switched off</source>
        <translation>保持结束时的样子，直到被关闭</translation>
    </message>
    <message>
        <source>What it changes</source>
        <translation>它更改的内容</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Take the chosen line out of it</source>
        <translation>从中移除选中的一行</translation>
    </message>
    <message>
        <source>Set or scale</source>
        <translation>设定或倍乘</translation>
    </message>
    <message>
        <source>A change either sets a number, or multiplies what is there</source>
        <translation>更改可以直接设定数值，也可以乘以原有数值</translation>
    </message>
    <message>
        <source>Add event…</source>
        <translation>添加事件…</translation>
    </message>
    <message>
        <source>A name that the game hears at this second, such as thunder</source>
        <translation>游戏在这一秒收到的名称，例如雷声</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Name of the state</source>
        <translation>状态的名称</translation>
    </message>
    <message>
        <source>Lay it over the next state</source>
        <translation>叠在下一个状态之上</translation>
    </message>
    <message>
        <source>Lay it under the state before</source>
        <translation>叠在上一个状态之下</translation>
    </message>
    <message>
        <source>Back to the built-in one</source>
        <translation>恢复为内置状态</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Editing the cue “%1”</source>
        <translation>正在编辑演出“%1”</translation>
    </message>
    <message>
        <source>Editing the state “%1”</source>
        <translation>正在编辑状态“%1”</translation>
    </message>
    <message>
        <source>Times, and what it changes (%1)</source>
        <translation>时间与更改内容（%1）</translation>
    </message>
    <message>
        <source>Edit: %1</source>
        <translation>编辑：%1</translation>
    </message>
    <message>
        <source>Only what is selected</source>
        <translation>仅选中的对象</translation>
    </message>
    <message>
        <source>Event “%1” at %2 s</source>
        <translation>事件“%1”，第 %2 秒</translation>
    </message>
    <message>
        <source>Name of the event</source>
        <translation>事件的名称</translation>
    </message>
    <message>
        <source>thunder</source>
        <translation>雷声</translation>
    </message>
    <message>
        <source>Add event</source>
        <translation>添加事件</translation>
    </message>
    <message>
        <source>keys: %1</source>
        <translation>%1 个关键帧</translation>
    </message>
    <message>
        <source>Push it up to the project, for all levels</source>
        <translation>推送到项目，用于所有关卡</translation>
    </message>
    <message>
        <source>Back to the project’s</source>
        <translation>恢复为项目的值</translation>
    </message>
    <message>
        <source>Editing “%1”, for all levels</source>
        <translation>正在为所有关卡编辑“%1”</translation>
    </message>
</context>
<context>
    <name>duskline::editor::StatePreview</name>
    <message>
        <source>The game hears “%1”</source>
        <translation>游戏收到“%1”</translation>
    </message>
</context>
<context>
    <name>duskline::editor::StatusBar</name>
    <message>
        <source>Show the problems</source>
        <translation>显示问题</translation>
    </message>
    <message>
        <source>%1 ms a frame</source>
        <translation>每帧 %1 毫秒</translation>
    </message>
    <message>
        <source>Problems: %1</source>
        <translation>问题：%1</translation>
    </message>
</context>
<context>
    <name>duskline::editor::TimeBar</name>
    <message>
        <source>midnight</source>
        <translation>午夜</translation>
    </message>
    <message>
        <source>noon</source>
        <translation>正午</translation>
    </message>
    <message>
        <source>Loop the dawn</source>
        <translation>循环黎明</translation>
    </message>
    <message>
        <source>Loop the dusk</source>
        <translation>循环黄昏</translation>
    </message>
    <message>
        <source>Loop the night</source>
        <translation>循环夜晚</translation>
    </message>
    <message>
        <source>Stop looping</source>
        <translation>停止循环</translation>
    </message>
    <message>
        <source>Go to a moment, or loop a part of the day</source>
        <translation>转到某一时刻，或循环播放一个时段</translation>
    </message>
    <message>
        <source>Time of day</source>
        <translation>一天中的时间</translation>
    </message>
    <message>
        <source>Speed of play</source>
        <translation>播放速度</translation>
    </message>
    <message>
        <source>How fast the day passes while playing</source>
        <translation>播放时一天过得多快</translation>
    </message>
    <message>
        <source>Day in 10 s</source>
        <translation>10 秒一天</translation>
    </message>
    <message>
        <source>Day in 30 s</source>
        <translation>30 秒一天</translation>
    </message>
    <message>
        <source>Day in 2 min</source>
        <translation>2 分钟一天</translation>
    </message>
    <message>
        <source>Day in 10 min</source>
        <translation>10 分钟一天</translation>
    </message>
    <message>
        <source>Hold the hour</source>
        <translation>时间不动</translation>
    </message>
</context>
<context>
    <name>duskline::editor::TrackView</name>
    <message>
        <source>Change schedule</source>
        <translation>更改开关时间</translation>
    </message>
    <message>
        <source>On all day</source>
        <translation>全天开启</translation>
    </message>
    <message>
        <source>On from dusk to dawn</source>
        <translation>从黄昏到黎明开启</translation>
    </message>
    <message>
        <source>On from dawn to dusk</source>
        <translation>从黎明到黄昏开启</translation>
    </message>
    <message>
        <source>Add a key</source>
        <translation>添加关键帧</translation>
    </message>
    <message>
        <source>Copy the key</source>
        <translation>复制关键帧</translation>
    </message>
    <message>
        <source>Paste a key</source>
        <translation>粘贴关键帧</translation>
    </message>
    <message>
        <source>Delete the key</source>
        <translation>删除关键帧</translation>
    </message>
    <message>
        <source>Tracks</source>
        <translation>轨道</translation>
    </message>
    <message>
        <source>All day</source>
        <translation>全天</translation>
    </message>
    <message>
        <source>On in its zone</source>
        <translation>在所在区域内常亮</translation>
    </message>
    <message>
        <source>Off in its zone</source>
        <translation>在所在区域内常灭</translation>
    </message>
    <message>
        <source>Delete the keys</source>
        <translation>删除这些关键帧</translation>
    </message>
    <message>
        <source>Double-click to add a key. Drag one to move it, with Alt to copy it, or with Shift to move them all. Ctrl-click or Ctrl-drag selects several. Drag a bar or its ends. Right-click for more.</source>
        <translation>双击可添加关键帧。拖动可移动它，按住 Alt 可复制，按住 Shift 可移动全部。Ctrl 单击或 Ctrl 拖动可选择多个。可拖动时间条或其两端。右键查看更多。</translation>
    </message>
</context>
<context>
    <name>duskline::editor::Viewport</name>
    <message>
        <source>Scene view</source>
        <translation>场景视图</translation>
    </message>
    <message>
        <source>The scene cannot be drawn</source>
        <translation>无法绘制场景</translation>
    </message>
    <message>
        <source>Drop your level here</source>
        <translation>将关卡拖到这里</translation>
    </message>
    <message>
        <source>A Tiled map, an LDtk project, or a PNG or JPEG picture. Then press L and drag to place a light.</source>
        <translation>Tiled 地图、LDtk 项目，或 PNG、JPEG 图片。然后按 L 键并拖动，放置灯光。</translation>
    </message>
    <message>
        <source>Unlit</source>
        <translation>无光照</translation>
    </message>
    <message>
        <source>The light now follows %1. To add a light, drop the preset beside its icon.</source>
        <translation>该灯光现在跟随 %1。要添加灯光，请把预设放到图标旁边。</translation>
    </message>
</context>
<context>
    <name>duskline::editor::WelcomePage</name>
    <message>
        <source>Open a map or a scene…</source>
        <translation>打开地图或场景…</translation>
    </message>
    <message>
        <source>Start with an empty scene</source>
        <translation>从空场景开始</translation>
    </message>
    <message>
        <source>%1: a Tiled map to light</source>
        <translation>%1：待布光的 Tiled 地图</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>示例</translation>
    </message>
    <message>
        <source>Recent</source>
        <translation>最近</translation>
    </message>
    <message>
        <source>Drop a map, a world, a folder of maps or a picture here, and light it for a whole day.</source>
        <translation>把地图、世界、地图文件夹或图片拖到这里，为它布置一整天的光照。</translation>
    </message>
</context>
<context>
    <name>duskline::editor::WorldView</name>
    <message>
        <source>World view</source>
        <translation>世界视图</translation>
    </message>
    <message>
        <source>On their own</source>
        <translation>独立关卡</translation>
    </message>
    <message>
        <source>Double-click to edit it.</source>
        <translation>双击即可编辑。</translation>
    </message>
</context>
<context>
    <name>duskline::host::HostWindow</name>
    <message>
        <source>Untitled</source>
        <translation>未命名</translation>
    </message>
    <message>
        <source>The system’s</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>The language changes when Duskline next starts.</source>
        <translation>语言将在下次启动 Duskline 时更改。</translation>
    </message>
    <message>
        <source>&amp;Close</source>
        <translation>关闭(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Welcome page and samples</source>
        <translation>欢迎页和示例(&amp;W)</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>语言(&amp;L)</translation>
    </message>
    <message>
        <source>%1 offers the interface %2, and this program needs %3.</source>
        <translation>%1 提供的接口是 %2，而本程序需要 %3。</translation>
    </message>
    <message>
        <source>The editor plugin %1 cannot be loaded: %2</source>
        <translation>无法加载编辑器插件 %1：%2</translation>
    </message>
</context>
</TS>
