<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>gradestudio</name>
    <message>
        <source>% of column</source>
        <translation>列百分比</translation>
    </message>
    <message>
        <source>% of row</source>
        <translation>行百分比</translation>
    </message>
    <message>
        <source>&amp;About</source>
        <translation>关于(&amp;A)</translation>
    </message>
    <message>
        <source>&amp;Close the project</source>
        <translation>关闭项目(&amp;C)</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;Export samples…</source>
        <translation>导出样品(&amp;E)…</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;History</source>
        <translation>历史记录(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Import a table…</source>
        <translation>导入表格(&amp;I)…</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>手册(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;New project…</source>
        <translation>新建项目(&amp;N)…</translation>
    </message>
    <message>
        <source>&amp;Open a project…</source>
        <translation>打开项目(&amp;O)…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>退出(&amp;Q)</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>重做(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;Redo: {step}</source>
        <translation>重做(&amp;R)：{step}</translation>
    </message>
    <message>
        <source>&amp;Restore a backup…</source>
        <translation>恢复备份(&amp;R)…</translation>
    </message>
    <message>
        <source>&amp;Save a copy…</source>
        <translation>保存副本(&amp;S)…</translation>
    </message>
    <message>
        <source>&amp;Settings</source>
        <translation>设置(&amp;S)</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>撤销(&amp;U)</translation>
    </message>
    <message>
        <source>&amp;Undo: {step}</source>
        <translation>撤销(&amp;U)：{step}</translation>
    </message>
    <message>
        <source>&amp;Write a report…</source>
        <translation>生成报告(&amp;W)…</translation>
    </message>
    <message>
        <source>(others)</source>
        <translation>（其他）</translation>
    </message>
    <message>
        <source>(removed)</source>
        <translation>（已移除）</translation>
    </message>
    <message>
        <source>--device names a sorter of a project, so it needs --project.</source>
        <translation>--device 指定的是项目中的分选机，需与 --project 一起使用。</translation>
    </message>
    <message>
        <source>1 is full agreement, and 0 is what chance gives.</source>
        <translation>1 表示完全一致，0 表示随机水平。</translation>
    </message>
    <message>
        <source>1 − disagreement / disagreement by chance.</source>
        <translation>1 − 不一致程度 / 偶然不一致程度。</translation>
    </message>
    <message>
        <source>1 − observed disagreement / the disagreement expected by chance</source>
        <translation>1 − 观测到的不一致 / 偶然预期的不一致</translation>
    </message>
    <message>
        <source>178 real wines of three cultivars, with 13 lab measurements.</source>
        <translation>三个品种的 178 个真实酒样，含 13 项理化指标。</translation>
    </message>
    <message>
        <source>95% bound</source>
        <translation>95% 置信限</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 区间</translation>
    </message>
    <message>
        <source>A Modbus device&apos;s id is from 1 to 247.</source>
        <translation>Modbus 设备的站号范围是 1 至 247。</translation>
    </message>
    <message>
        <source>A backup is restored as a new project. Nothing is written over.</source>
        <translation>备份将恢复为新项目，不会覆盖任何内容。</translation>
    </message>
    <message>
        <source>A bad checksum</source>
        <translation>校验和错误</translation>
    </message>
    <message>
        <source>A bar of {name}</source>
        <translation>{name} 的一个柱条</translation>
    </message>
    <message>
        <source>A category has no ε: a sample votes for those of the same level.</source>
        <translation>类别特征没有 ε：样品投票给取值相同的样品。</translation>
    </message>
    <message>
        <source>A chain of yes-or-no questions, each about one feature.</source>
        <translation>一连串是非问题，每个问题针对一个特征。</translation>
    </message>
    <message>
        <source>A confusion matrix needs one row and one column for each grade.</source>
        <translation>混淆矩阵中每个等级须各占一行一列。</translation>
    </message>
    <message>
        <source>A cost must be from 0 to 1e15.</source>
        <translation>成本必须在 0 至 1e15 之间。</translation>
    </message>
    <message>
        <source>A dash: the grade had no training sample, or DCS found none of it nearby.</source>
        <translation>横线表示该等级没有训练样品，或 DCS 在附近未找到该等级。</translation>
    </message>
    <message>
        <source>A dot marks the features of the subset shown.</source>
        <translation>圆点标出当前子集中的特征。</translation>
    </message>
    <message>
        <source>A feature cannot be both forced in and banned.</source>
        <translation>特征不能既必选又禁用。</translation>
    </message>
    <message>
        <source>A feature holds an infinite value.</source>
        <translation>某个特征含有无穷大的值。</translation>
    </message>
    <message>
        <source>A feature whose values are names, even if they look like numbers.</source>
        <translation>取值为名称的特征，即使看起来像数字。</translation>
    </message>
    <message>
        <source>A forced or banned feature is not in the table.</source>
        <translation>某个必选或禁用的特征不在表格中。</translation>
    </message>
    <message>
        <source>A grade is not set against itself.</source>
        <translation>等级不与自身对比。</translation>
    </message>
    <message>
        <source>A graded sample votes for those whose value lies within ε of its own.</source>
        <translation>已评级样品投票给取值与自身相差不超过 ε 的样品。</translation>
    </message>
    <message>
        <source>A group counts as one sample, so they must come from new groups.</source>
        <translation>一个分组只算一个样品，因此新样品须来自新的分组。</translation>
    </message>
    <message>
        <source>A guide value must lie between 0 and 100%.</source>
        <translation>指导值必须介于 0 和 100% 之间。</translation>
    </message>
    <message>
        <source>A larger value follows the training samples more closely, mistakes included.</source>
        <translation>值越大，越贴合训练样品，包括其中的错误。</translation>
    </message>
    <message>
        <source>A larger value gives a simpler model, which noise sways less.</source>
        <translation>值越大，模型越简单，越不易受噪声影响。</translation>
    </message>
    <message>
        <source>A learning curve would use up the test lot. Compare on folds for it.</source>
        <translation>学习曲线会使测试批次失去效力。请改用分折比较。</translation>
    </message>
    <message>
        <source>A lost heartbeat</source>
        <translation>心跳丢失</translation>
    </message>
    <message>
        <source>A marginal value cannot be stricter than the acceptable.</source>
        <translation>临界值不能比可接受值更严格。</translation>
    </message>
    <message>
        <source>A matrix can have at most {most} grades.</source>
        <translation>矩阵最多可有 {most} 个等级。</translation>
    </message>
    <message>
        <source>A matrix needs at least two grades.</source>
        <translation>矩阵至少需要两个等级。</translation>
    </message>
    <message>
        <source>A measurement that classifiers learn from.</source>
        <translation>供分类器学习的测量值。</translation>
    </message>
    <message>
        <source>A missing measurement</source>
        <translation>测量值缺失</translation>
    </message>
    <message>
        <source>A model that is tested on a lot it never saw shows how it will do on the next delivery. The project needs a column that names each sample&apos;s lot.</source>
        <translation>用模型从未见过的批次测试，可看出它对下一批来料的表现。项目中须有一列注明各样品的批次。</translation>
    </message>
    <message>
        <source>A name cannot be empty.</source>
        <translation>名称不能为空。</translation>
    </message>
    <message>
        <source>A new device</source>
        <translation>新设备</translation>
    </message>
    <message>
        <source>A new expert&apos;s name</source>
        <translation>新专家的姓名</translation>
    </message>
    <message>
        <source>A new sample</source>
        <translation>新样品</translation>
    </message>
    <message>
        <source>A picture in the project is damaged.</source>
        <translation>项目中有一张图片已损坏。</translation>
    </message>
    <message>
        <source>A printed sheet holds at most {limit} rows.</source>
        <translation>打印单最多容纳 {limit} 行。</translation>
    </message>
    <message>
        <source>A project holds at most 5 million samples and 100 million cells.</source>
        <translation>一个项目最多容纳 500 万个样品和 1 亿个单元格。</translation>
    </message>
    <message>
        <source>A reference of {name} lies outside its range.</source>
        <translation>{name} 的某个参考值超出范围。</translation>
    </message>
    <message>
        <source>A replayed recording cannot sort. Connect the sorter itself.</source>
        <translation>回放的录制内容无法分选。请连接分选机本身。</translation>
    </message>
    <message>
        <source>A report&apos;s name must end in .pdf or .html, not {file}.</source>
        <translation>报告名称必须以 .pdf 或 .html 结尾，不能是 {file}。</translation>
    </message>
    <message>
        <source>A reset</source>
        <translation>复位</translation>
    </message>
    <message>
        <source>A round holds at most {limit} servings.</source>
        <translation>每轮最多 {limit} 份呈样。</translation>
    </message>
    <message>
        <source>A round needs at least one expert and one attribute.</source>
        <translation>每轮至少需要一位专家和一个属性。</translation>
    </message>
    <message>
        <source>A round needs at least one sample that is not an example picture.</source>
        <translation>每轮至少需要一个不是示例图片的样品。</translation>
    </message>
    <message>
        <source>A ruling gives the sample its grade, and leaves the votes as they are.</source>
        <translation>裁定决定样品的等级，投票保持不变。</translation>
    </message>
    <message>
        <source>A sample appears here when an expert&apos;s vote goes against its consensus.</source>
        <translation>专家的投票与共识不符时，样品会显示在这里。</translation>
    </message>
    <message>
        <source>A sample earns {value} on average.</source>
        <translation>每个样品平均收益 {value}。</translation>
    </message>
    <message>
        <source>A sample needs an id.</source>
        <translation>样品必须有编号。</translation>
    </message>
    <message>
        <source>A sample weighs as much as the confidence of its consensus. Train with and without this to see what it gains.</source>
        <translation>样品的权重等于其共识的置信度。可分别在启用和关闭时训练，比较效果。</translation>
    </message>
    <message>
        <source>A sample&apos;s score</source>
        <translation>样品的分数</translation>
    </message>
    <message>
        <source>A saved or deployed model keeps these limits.</source>
        <translation>保存或部署的模型会保留这些限值。</translation>
    </message>
    <message>
        <source>A scale needs at least two grades.</source>
        <translation>标度至少需要两个等级。</translation>
    </message>
    <message>
        <source>A score must be a finite number.</source>
        <translation>分数必须是有限数。</translation>
    </message>
    <message>
        <source>A stalled sorter</source>
        <translation>分选机卡住</translation>
    </message>
    <message>
        <source>A stored file</source>
        <translation>某个已存文件</translation>
    </message>
    <message>
        <source>A study needs repeated trials, several experts a sample, or reference grades.</source>
        <translation>研究需要重复试次、每个样品有多位专家评定，或有参考等级。</translation>
    </message>
    <message>
        <source>A subset needs at least one feature.</source>
        <translation>子集至少需要一个特征。</translation>
    </message>
    <message>
        <source>A total needs a score with a weight.</source>
        <translation>总分至少需要一项有权重的评分。</translation>
    </message>
    <message>
        <source>A total of the scores</source>
        <translation>各项评分的总分</translation>
    </message>
    <message>
        <source>A vote names a sample, expert or grade that does not exist.</source>
        <translation>某票所指的样品、专家或等级不存在。</translation>
    </message>
    <message>
        <source>AUC is the area under ROC, and AP the average precision.</source>
        <translation>AUC 为 ROC 曲线下面积，AP 为平均精确率。</translation>
    </message>
    <message>
        <source>Acceptable</source>
        <translation>可接受</translation>
    </message>
    <message>
        <source>Accepted</source>
        <translation>合格等级</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Accuracy against ε</source>
        <translation>准确率随 ε 的变化</translation>
    </message>
    <message>
        <source>Accuracy by subset size</source>
        <translation>准确率随子集大小的变化</translation>
    </message>
    <message>
        <source>Accuracy is {accuracy} on the {coverage} of samples that get a grade.</source>
        <translation>{coverage} 的样品得到等级，其准确率为 {accuracy}。</translation>
    </message>
    <message>
        <source>Accuracy is {accuracy}, with none withheld.</source>
        <translation>准确率为 {accuracy}，无暂扣样品。</translation>
    </message>
    <message>
        <source>Accuracy, %</source>
        <translation>准确率 (%)</translation>
    </message>
    <message>
        <source>Accuracy, with 95% intervals</source>
        <translation>准确率及 95% 区间</translation>
    </message>
    <message>
        <source>Actuator lag (ms)</source>
        <translation>执行器滞后 (ms)</translation>
    </message>
    <message>
        <source>Adaptive</source>
        <translation>自适应</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add a column…</source>
        <translation>添加列…</translation>
    </message>
    <message>
        <source>Add a device</source>
        <translation>添加设备</translation>
    </message>
    <message>
        <source>Add a grade</source>
        <translation>添加等级</translation>
    </message>
    <message>
        <source>Add a limit</source>
        <translation>添加限值</translation>
    </message>
    <message>
        <source>Add a line</source>
        <translation>添加行</translation>
    </message>
    <message>
        <source>Add a sample</source>
        <translation>添加样品</translation>
    </message>
    <message>
        <source>Add an attribute, such as quality or aroma, for the experts to judge.</source>
        <translation>请添加供专家评定的属性，如品质或香气。</translation>
    </message>
    <message>
        <source>Add at least one register or coil to the map.</source>
        <translation>请在映射表中至少添加一个寄存器或线圈。</translation>
    </message>
    <message>
        <source>Add reference grades</source>
        <translation>添加参考等级</translation>
    </message>
    <message>
        <source>Add the attribute {name}</source>
        <translation>添加属性 {name}</translation>
    </message>
    <message>
        <source>Add the column {column}</source>
        <translation>添加列 {column}</translation>
    </message>
    <message>
        <source>Add the expert {name}</source>
        <translation>添加专家 {name}</translation>
    </message>
    <message>
        <source>Add to the comparison</source>
        <translation>加入比较</translation>
    </message>
    <message>
        <source>Add to {project}</source>
        <translation>添加到 {project}</translation>
    </message>
    <message>
        <source>Address</source>
        <translation>地址</translation>
    </message>
    <message>
        <source>Adds the feature that gains most accuracy for its cost.</source>
        <translation>每次加入单位成本下准确率提升最多的特征。</translation>
    </message>
    <message>
        <source>Adds the feature that helps the classifier most, again and again.</source>
        <translation>每次加入对分类器帮助最大的特征。</translation>
    </message>
    <message>
        <source>Adjust</source>
        <translation>调整</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Against the consensus</source>
        <translation>对照共识</translation>
    </message>
    <message>
        <source>Against the leader on the same samples, allowing for the number of tests.</source>
        <translation>在相同样品上与领先者比较，已作多重检验校正。</translation>
    </message>
    <message>
        <source>Against the reference</source>
        <translation>对照参考值</translation>
    </message>
    <message>
        <source>Against the rest</source>
        <translation>一对其余</translation>
    </message>
    <message>
        <source>Agree</source>
        <translation>一致</translation>
    </message>
    <message>
        <source>Agree to replace the stored values.</source>
        <translation>请确认替换已存的值。</translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation>一致性</translation>
    </message>
    <message>
        <source>Agreement beyond chance. On an ordered scale a miss counts by the square of its steps.</source>
        <translation>超出随机水平的一致程度。在有序标度上，错判按级差的平方计。</translation>
    </message>
    <message>
        <source>Agreement by grade</source>
        <translation>各等级的一致性</translation>
    </message>
    <message>
        <source>Agreement on</source>
        <translation>一致性对象</translation>
    </message>
    <message>
        <source>Agreement study</source>
        <translation>一致性研究</translation>
    </message>
    <message>
        <source>Alarm: {cause}</source>
        <translation>报警：{cause}</translation>
    </message>
    <message>
        <source>Alarms</source>
        <translation>报警</translation>
    </message>
    <message>
        <source>All</source>
        <translation>全部</translation>
    </message>
    <message>
        <source>All ({count})</source>
        <translation>全部 ({count})</translation>
    </message>
    <message numerus="yes">
        <source>All appraisers agree on {share} of {n} parts. A verdict needs reference grades.</source>
        <translation>
            <numerusform>在 {n} 个零件中，所有评价人一致的占 {share}。得出结论需要参考等级。</numerusform>
        </translation>
    </message>
    <message>
        <source>All features</source>
        <translation>全部特征</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>All five methods</source>
        <translation>全部五种方法</translation>
    </message>
    <message>
        <source>All graded samples</source>
        <translation>所有已评级样品</translation>
    </message>
    <message>
        <source>All grades</source>
        <translation>所有等级</translation>
    </message>
    <message>
        <source>All or none</source>
        <translation>全选/全不选</translation>
    </message>
    <message>
        <source>All other grades</source>
        <translation>其他所有等级</translation>
    </message>
    <message>
        <source>All samples</source>
        <translation>所有样品</translation>
    </message>
    <message>
        <source>All samples are in one group or identical, so none is left to test a model on.</source>
        <translation>所有样品同属一组或完全相同，没有样品可用于测试模型。</translation>
    </message>
    <message>
        <source>All samples have one grade, and one class is too few: training needs two.</source>
        <translation>所有样品都是同一等级，而训练至少需要两个等级。</translation>
    </message>
    <message>
        <source>All samples: {attribute}</source>
        <translation>所有样品：{attribute}</translation>
    </message>
    <message>
        <source>All that the sorter reported.</source>
        <translation>分选机上报的全部物料。</translation>
    </message>
    <message>
        <source>All the time</source>
        <translation>连续发送</translation>
    </message>
    <message>
        <source>All votes weigh the same, whatever the ratings.</source>
        <translation>不论专家权重，各票等权。</translation>
    </message>
    <message>
        <source>All, or such as A3:I79</source>
        <translation>全部，或如 A3:I79</translation>
    </message>
    <message>
        <source>An Excel sheet holds at most {rows} rows, {columns} columns and {characters} characters in a cell. Save this table as .csv.</source>
        <translation>Excel 工作表最多容纳 {rows} 行、{columns} 列，每个单元格最多 {characters} 个字符。请将此表格保存为 .csv。</translation>
    </message>
    <message>
        <source>An address is a whole number from 0 to 65535.</source>
        <translation>地址是 0 至 65535 的整数。</translation>
    </message>
    <message>
        <source>An attribute with grades</source>
        <translation>等级型属性</translation>
    </message>
    <message>
        <source>An attribute with scores</source>
        <translation>评分型属性</translation>
    </message>
    <message>
        <source>An expert has two votes for one trial, as when both a station and the project were graded. Neither counts until one is kept.</source>
        <translation>某位专家在同一试次中有两票，例如在工作站和项目中各评了一次。保留其一之前，两票都不计入。</translation>
    </message>
    <message>
        <source>An expert&apos;s rating must be a finite number, zero or more.</source>
        <translation>专家权重必须是有限的非负数。</translation>
    </message>
    <message>
        <source>Another classifier may find more in these features.</source>
        <translation>换用其他分类器，或许能从这些特征中发现更多信息。</translation>
    </message>
    <message>
        <source>Another expert&apos;s name</source>
        <translation>其他专家的姓名</translation>
    </message>
    <message>
        <source>Another sample already has the id {id}.</source>
        <translation>编号 {id} 已被其他样品使用。</translation>
    </message>
    <message>
        <source>Apple line (simulated)</source>
        <translation>苹果分选线（模拟）</translation>
    </message>
    <message>
        <source>Apply</source>
        <translation>应用</translation>
    </message>
    <message>
        <source>Apply and reconnect</source>
        <translation>应用并重新连接</translation>
    </message>
    <message>
        <source>Appraiser</source>
        <translation>评价人</translation>
    </message>
    <message>
        <source>Arduino sketch</source>
        <translation>Arduino 程序</translation>
    </message>
    <message>
        <source>Area</source>
        <translation>数据区</translation>
    </message>
    <message>
        <source>Arm and sort</source>
        <translation>启用闸门并分选</translation>
    </message>
    <message>
        <source>As found</source>
        <translation>调整前</translation>
    </message>
    <message numerus="yes">
        <source>As found, {n} of {total} checks were out of tolerance. As left, all are within it.</source>
        <translation>
            <numerusform>调整前，{total} 项核查中有 {n} 项超差。调整后均在允差内。</numerusform>
        </translation>
    </message>
    <message>
        <source>As learned, and the votes on samples with similar features help.</source>
        <translation>同学习法，并参考特征相似样品的投票。</translation>
    </message>
    <message>
        <source>As left</source>
        <translation>调整后</translation>
    </message>
    <message>
        <source>As measured</source>
        <translation>保持测量值</translation>
    </message>
    <message>
        <source>As published, after dropping the features and samples that mislead it.</source>
        <translation>先剔除会造成误导的特征和样品，再按原版方法投票。</translation>
    </message>
    <message>
        <source>As rated, but absent experts lower the confidence.</source>
        <translation>同加权法，但专家缺席会降低置信度。</translation>
    </message>
    <message>
        <source>As the device reports</source>
        <translation>与设备上报的相同</translation>
    </message>
    <message>
        <source>As the sorter reported. Count the bins, and type over any number that differs.</source>
        <translation>以上为分选机上报的数据。请清点料箱，如有出入可直接修改。</translation>
    </message>
    <message>
        <source>As the sorter reported; no count by hand was entered.</source>
        <translation>以分选机上报为准；未录入人工清点结果。</translation>
    </message>
    <message>
        <source>Ask for {low} to {high} bootstraps.</source>
        <translation>自助抽样次数应为 {low} 至 {high}。</translation>
    </message>
    <message>
        <source>Asks for the weight with ESC P, five times a second.</source>
        <translation>用 ESC P 命令查询重量，每秒五次。</translation>
    </message>
    <message>
        <source>Asks for the weight with P, five times a second. A Scout Pro uses 2400 7N1.</source>
        <translation>用 P 命令查询重量，每秒五次。Scout Pro 使用 2400 7N1。</translation>
    </message>
    <message>
        <source>Asks for the weight with SI, five times a second.</source>
        <translation>用 SI 命令查询重量，每秒五次。</translation>
    </message>
    <message>
        <source>At most</source>
        <translation>至多</translation>
    </message>
    <message>
        <source>Attribute</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Attributes</source>
        <translation>属性</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Average expert</source>
        <translation>专家平均</translation>
    </message>
    <message>
        <source>Average precision over all recalls. Chance is the grade&apos;s share.</source>
        <translation>各召回率下的平均精确率。随机水平为该等级的占比。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>返回</translation>
    </message>
    <message>
        <source>Back (←)</source>
        <translation>上一个 (←)</translation>
    </message>
    <message>
        <source>Back to grading</source>
        <translation>返回评级</translation>
    </message>
    <message>
        <source>Backups</source>
        <translation>备份</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>后向搜索</translation>
    </message>
    <message>
        <source>Bad parts accepted, of the decisions on bad parts.</source>
        <translation>对不合格件的判定中，判为合格的比例。</translation>
    </message>
    <message>
        <source>Badly blemished, or with several faults together: not for sale as fresh fruit.</source>
        <translation>缺陷严重或兼有多种缺陷，不得作为鲜果销售。</translation>
    </message>
    <message>
        <source>Balance: A&amp;D</source>
        <translation>天平：A&amp;D</translation>
    </message>
    <message>
        <source>Balance: Mettler Toledo (MT-SICS) or Kern</source>
        <translation>天平：Mettler Toledo (MT-SICS) 或 Kern</translation>
    </message>
    <message>
        <source>Balance: Ohaus</source>
        <translation>天平：Ohaus</translation>
    </message>
    <message>
        <source>Balance: Sartorius (SBI)</source>
        <translation>天平：Sartorius (SBI)</translation>
    </message>
    <message>
        <source>Balanced</source>
        <translation>平衡</translation>
    </message>
    <message>
        <source>Balanced accuracy</source>
        <translation>平衡准确率</translation>
    </message>
    <message>
        <source>Ban</source>
        <translation>禁用</translation>
    </message>
    <message>
        <source>Banned</source>
        <translation>已禁用</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Baseline: always “{grade}”</source>
        <translation>基线：一律预测为“{grade}”</translation>
    </message>
    <message>
        <source>Baud rate</source>
        <translation>波特率</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>清洗前</translation>
    </message>
    <message>
        <source>Below chance</source>
        <translation>低于随机水平</translation>
    </message>
    <message>
        <source>Belt speed (m/s)</source>
        <translation>带速 (m/s)</translation>
    </message>
    <message>
        <source>Beside the experts</source>
        <translation>与专家对比</translation>
    </message>
    <message>
        <source>Best first: {grades}</source>
        <translation>从优到劣：{grades}</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Better than the leading model</source>
        <translation>优于领先模型</translation>
    </message>
    <message>
        <source>Between appraisers</source>
        <translation>评价人之间</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>偏倚</translation>
    </message>
    <message>
        <source>Bin</source>
        <translation>料箱</translation>
    </message>
    <message>
        <source>Bins</source>
        <translation>料箱</translation>
    </message>
    <message>
        <source>Blend several classifiers, rather than pick one</source>
        <translation>融合多个分类器，而非只选一个</translation>
    </message>
    <message>
        <source>Blended automatically: {models}.</source>
        <translation>已自动融合：{models}。</translation>
    </message>
    <message>
        <source>Boosted trees</source>
        <translation>提升树</translation>
    </message>
    <message>
        <source>Booth mode (F11)</source>
        <translation>评价间模式 (F11)</translation>
    </message>
    <message>
        <source>Both experts need one entry for each sample.</source>
        <translation>两位专家对每个样品都须各有一条记录。</translation>
    </message>
    <message>
        <source>Brier</source>
        <translation>Brier</translation>
    </message>
    <message>
        <source>By</source>
        <translation>裁定人</translation>
    </message>
    <message>
        <source>By appraiser</source>
        <translation>按评价人</translation>
    </message>
    <message>
        <source>By boundary</source>
        <translation>按分界</translation>
    </message>
    <message>
        <source>By parts</source>
        <translation>按零件</translation>
    </message>
    <message>
        <source>By the scale&apos;s steps</source>
        <translation>按标度步长</translation>
    </message>
    <message>
        <source>Byte order</source>
        <translation>字节序</translation>
    </message>
    <message>
        <source>CSV or Excel, with measurements, grades or experts&apos; votes.</source>
        <translation>CSV 或 Excel，可含测量值、等级或专家投票。</translation>
    </message>
    <message>
        <source>CSV table</source>
        <translation>CSV 表格</translation>
    </message>
    <message>
        <source>Calibrate {name}</source>
        <translation>校准 {name}</translation>
    </message>
    <message>
        <source>Calibrate…</source>
        <translation>校准…</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>Calibration record</source>
        <translation>校准记录</translation>
    </message>
    <message>
        <source>Calibrations</source>
        <translation>历次校准</translation>
    </message>
    <message>
        <source>Caliper or gauge on a serial port (Mitutoyo)</source>
        <translation>串口卡尺或量具 (Mitutoyo)</translation>
    </message>
    <message>
        <source>Caliper that types like a keyboard</source>
        <translation>键盘输入式卡尺</translation>
    </message>
    <message>
        <source>Called a column without a header {name}.</source>
        <translation>已将没有表头的列命名为 {name}。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Cancelled</source>
        <translation>已取消</translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation>已取消。</translation>
    </message>
    <message>
        <source>Cannot judge</source>
        <translation>无法判定</translation>
    </message>
    <message>
        <source>Cannot judge (Del)</source>
        <translation>无法判定 (Del)</translation>
    </message>
    <message>
        <source>Cannot read {file}: {reason}.</source>
        <translation>无法读取 {file}：{reason}。</translation>
    </message>
    <message>
        <source>Cannot use {file}: {cause}. Nothing was changed.</source>
        <translation>无法使用 {file}：{cause}。未作任何更改。</translation>
    </message>
    <message>
        <source>Cannot write {file}: name it .csv or .xlsx.</source>
        <translation>无法写入 {file}：扩展名应为 .csv 或 .xlsx。</translation>
    </message>
    <message>
        <source>Cannot write {file}: {reason}.</source>
        <translation>无法写入 {file}：{reason}。</translation>
    </message>
    <message>
        <source>Capture</source>
        <translation>采集</translation>
    </message>
    <message>
        <source>Capture each new piece by itself</source>
        <translation>自动采集每件新物料</translation>
    </message>
    <message>
        <source>Capture {id}</source>
        <translation>采集 {id}</translation>
    </message>
    <message numerus="yes">
        <source>Capture {n} samples</source>
        <translation>
            <numerusform>采集 {n} 个样品</numerusform>
        </translation>
    </message>
    <message>
        <source>Category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Cause a fault</source>
        <translation>模拟故障</translation>
    </message>
    <message>
        <source>Cells</source>
        <translation>单元格</translation>
    </message>
    <message>
        <source>Cells show</source>
        <translation>单元格显示</translation>
    </message>
    <message>
        <source>Chance draws from each expert&apos;s own votes.</source>
        <translation>偶然一致按每位专家各自的投票估计。</translation>
    </message>
    <message>
        <source>Chance draws from the whole panel&apos;s votes.</source>
        <translation>偶然一致按整个小组的投票估计。</translation>
    </message>
    <message>
        <source>Change a cost</source>
        <translation>更改成本</translation>
    </message>
    <message>
        <source>Change a reference</source>
        <translation>更改参考值</translation>
    </message>
    <message>
        <source>Change a round</source>
        <translation>更改轮次</translation>
    </message>
    <message>
        <source>Change a total</source>
        <translation>更改总分</translation>
    </message>
    <message>
        <source>Change a vote of {expert}</source>
        <translation>更改 {expert} 的投票</translation>
    </message>
    <message>
        <source>Change expert</source>
        <translation>更换专家</translation>
    </message>
    <message>
        <source>Change the agreement study</source>
        <translation>更改一致性研究</translation>
    </message>
    <message>
        <source>Change the column {column}</source>
        <translation>更改列 {column}</translation>
    </message>
    <message>
        <source>Change the consensus</source>
        <translation>更改共识</translation>
    </message>
    <message>
        <source>Change the limits</source>
        <translation>更改限值</translation>
    </message>
    <message>
        <source>Change the scale</source>
        <translation>更改标度</translation>
    </message>
    <message>
        <source>Change the sorter&apos;s gates and channels</source>
        <translation>更改分选机的闸门和通道</translation>
    </message>
    <message>
        <source>Change this column…</source>
        <translation>更改此列…</translation>
    </message>
    <message>
        <source>Changed</source>
        <translation>有变化</translation>
    </message>
    <message>
        <source>Changed by “{method}”</source>
        <translation>被“{method}”改变</translation>
    </message>
    <message>
        <source>Changes</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>更改…</translation>
    </message>
    <message>
        <source>Channel</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>通道</translation>
    </message>
    <message>
        <source>Channels to measure</source>
        <translation>要测量的通道</translation>
    </message>
    <message>
        <source>Charges</source>
        <translation>电荷</translation>
    </message>
    <message>
        <source>Check piece</source>
        <translation>核查件</translation>
    </message>
    <message>
        <source>Checking the columns</source>
        <translation>正在检查各列</translation>
    </message>
    <message>
        <source>Checking the table</source>
        <translation>正在检查表格</translation>
    </message>
    <message>
        <source>Choose a column</source>
        <translation>选择列</translation>
    </message>
    <message>
        <source>Choose a folder of pictures…</source>
        <translation>选择图片文件夹…</translation>
    </message>
    <message>
        <source>Choose a grade</source>
        <translation>选择等级</translation>
    </message>
    <message>
        <source>Choose a table</source>
        <translation>选择表格</translation>
    </message>
    <message>
        <source>Choose a table…</source>
        <translation>选择表格…</translation>
    </message>
    <message>
        <source>Choose one of the attributes: {names}.</source>
        <translation>请选择一个属性：{names}。</translation>
    </message>
    <message>
        <source>Choose the accepted grade to get a verdict.</source>
        <translation>请选择合格等级以得出结论。</translation>
    </message>
    <message>
        <source>Choose the device&apos;s port. If it is not listed, check its cable.</source>
        <translation>请选择设备的端口。若未列出，请检查线缆。</translation>
    </message>
    <message>
        <source>Choose the device&apos;s protocol. It is never guessed.</source>
        <translation>请选择设备的协议。程序不会自行猜测。</translation>
    </message>
    <message>
        <source>Choose the lots on the left</source>
        <translation>请在左侧选择批次</translation>
    </message>
    <message>
        <source>Choose the starting ε</source>
        <translation>选择初始 ε</translation>
    </message>
    <message>
        <source>Choose the ε rule</source>
        <translation>选择 ε 规则</translation>
    </message>
    <message>
        <source>Choose what to learn</source>
        <translation>选择学习目标</translation>
    </message>
    <message>
        <source>Choosing between “{grade}” and “{other}” alone, the classifier is {share} sure of “{grade}”.</source>
        <translation>仅在“{grade}”与“{other}”之间选择时，分类器对“{grade}”的置信度为 {share}。</translation>
    </message>
    <message>
        <source>Chosen</source>
        <translation>所选</translation>
    </message>
    <message>
        <source>Chosen as: {reason}.</source>
        <translation>入选原因：{reason}。</translation>
    </message>
    <message>
        <source>Chosen automatically: {model}.</source>
        <translation>已自动选择：{model}。</translation>
    </message>
    <message>
        <source>Chosen only in some folds</source>
        <translation>仅被部分折选中</translation>
    </message>
    <message>
        <source>Class I</source>
        <translation>一等品</translation>
    </message>
    <message>
        <source>Class II</source>
        <translation>二等品</translation>
    </message>
    <message>
        <source>Classifier</source>
        <translation>分类器</translation>
    </message>
    <message>
        <source>Classifier comparison</source>
        <translation>分类器比较</translation>
    </message>
    <message>
        <source>Classifiers</source>
        <translation>分类器</translation>
    </message>
    <message>
        <source>Classifiers to compare</source>
        <translation>要比较的分类器</translation>
    </message>
    <message>
        <source>Clear the cell</source>
        <translation>清空单元格</translation>
    </message>
    <message>
        <source>Clear these measurements</source>
        <translation>清除这些测量值</translation>
    </message>
    <message>
        <source>Click a cell to compare two experts.</source>
        <translation>点击单元格可比较两位专家。</translation>
    </message>
    <message>
        <source>Click the role under a column&apos;s name to change it.</source>
        <translation>点击列名下方的角色即可更改。</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Close the round</source>
        <translation>结束本轮</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Cohen&apos;s kappa</source>
        <translation>Cohen kappa</translation>
    </message>
    <message>
        <source>Coil</source>
        <translation>线圈</translation>
    </message>
    <message>
        <source>Coil {address} went on and off.</source>
        <translation>线圈 {address} 已通断一次。</translation>
    </message>
    <message>
        <source>Colour, size, shape and texture become features to learn from.</source>
        <translation>将颜色、大小、形状和纹理转为可供学习的特征。</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Column of lots</source>
        <translation>批次列</translation>
    </message>
    <message>
        <source>Column {column} has more than {most} different values, too many for grades.</source>
        <translation>{column} 列的不同取值超过 {most} 个，作为等级过多。</translation>
    </message>
    <message numerus="yes">
        <source>Column {column} has {n} more such cells.</source>
        <translation>
            <numerusform>{column} 列还有 {n} 个这样的单元格。</numerusform>
        </translation>
    </message>
    <message>
        <source>Column {column} holds more than {limit} different grades, which is the limit. Is it a measurement?</source>
        <translation>{column} 列的不同等级超过上限 {limit} 个。它是否为测量值？</translation>
    </message>
    <message>
        <source>Column {column} holds no votes to correct.</source>
        <translation>{column} 列没有可更正的投票。</translation>
    </message>
    <message>
        <source>Column {column} holds {value}, which is infinite and no grade.</source>
        <translation>{column} 列含有 {value}，它是无穷大，不是等级。</translation>
    </message>
    <message>
        <source>Column {column} is given two roles: {first} and {second}.</source>
        <translation>{column} 列被指定了两种角色：{first}和{second}。</translation>
    </message>
    <message>
        <source>Column {column} is in {unit}, but the project has {stored} in {stored_unit}. Convert the values, or rename the column.</source>
        <translation>{column} 列的单位是 {unit}，而项目中 {stored} 的单位是 {stored_unit}。请换算数值或重命名该列。</translation>
    </message>
    <message>
        <source>Comma</source>
        <translation>逗号</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Compare a column with =, !=, &lt;, &lt;=, &gt; or &gt;=, and join conditions with a semicolon. “mass =” finds the samples whose mass is missing.</source>
        <translation>用 =、!=、&lt;、&lt;=、&gt; 或 &gt;= 比较某列，多个条件用英文分号 (;) 连接。“mass =”可查找 mass 缺失的样品。</translation>
    </message>
    <message>
        <source>Compare again</source>
        <translation>重新比较</translation>
    </message>
    <message>
        <source>Compare classifiers</source>
        <translation>比较分类器</translation>
    </message>
    <message>
        <source>Compare these two</source>
        <translation>比较这两位</translation>
    </message>
    <message>
        <source>Compared</source>
        <translation>比较时间</translation>
    </message>
    <message>
        <source>Comparing</source>
        <translation>正在比较</translation>
    </message>
    <message>
        <source>Comparing classifiers needs samples with measurements and grades.</source>
        <translation>比较分类器需要有测量值和等级的样品。</translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>Conclusion</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Confidence</source>
        <translation>置信度</translation>
    </message>
    <message>
        <source>Confidence in each grade against each other</source>
        <translation>各等级两两对比的置信度</translation>
    </message>
    <message>
        <source>Confidence of the consensus</source>
        <translation>共识的置信度</translation>
    </message>
    <message>
        <source>Confidence, %</source>
        <translation>置信度 (%)</translation>
    </message>
    <message>
        <source>Confirmed</source>
        <translation>符合率</translation>
    </message>
    <message>
        <source>Confirmed, %</source>
        <translation>符合率 (%)</translation>
    </message>
    <message>
        <source>Conflicts ({count})</source>
        <translation>冲突 ({count})</translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <translation>混淆矩阵</translation>
    </message>
    <message>
        <source>Connect</source>
        <translation>连接</translation>
    </message>
    <message>
        <source>Connect a device to see every byte that it sends and is sent.</source>
        <translation>连接设备后，即可查看它收发的每个字节。</translation>
    </message>
    <message>
        <source>Connect a device to watch its channels and to capture samples.</source>
        <translation>连接设备后，即可监视其通道并采集样品。</translation>
    </message>
    <message>
        <source>Connect a device, then calibrate it against known references.</source>
        <translation>连接设备，再用量值已知的标准器校准。</translation>
    </message>
    <message>
        <source>Connect {name} and wait for its first reading.</source>
        <translation>请连接 {name} 并等待第一个读数。</translation>
    </message>
    <message>
        <source>Connected</source>
        <translation>已连接</translation>
    </message>
    <message>
        <source>Connected, simulated</source>
        <translation>已连接（模拟）</translation>
    </message>
    <message>
        <source>Connected, {state}: {reading}</source>
        <translation>已连接，{state}：{reading}</translation>
    </message>
    <message>
        <source>Connected. Waiting for a piece to be measured.</source>
        <translation>已连接。正在等待测量物料。</translation>
    </message>
    <message>
        <source>Connected. Waiting for the first reading…</source>
        <translation>已连接。正在等待第一个读数…</translation>
    </message>
    <message>
        <source>Connecting {name}</source>
        <translation>正在连接 {name}</translation>
    </message>
    <message>
        <source>Connect…</source>
        <translation>连接…</translation>
    </message>
    <message>
        <source>Consecutive: depends on row order</source>
        <translation>相邻：取决于行顺序</translation>
    </message>
    <message>
        <source>Consensus</source>
        <translation>共识</translation>
    </message>
    <message>
        <source>Consensus by “{method}”</source>
        <translation>按“{method}”得出的共识</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>常量</translation>
    </message>
    <message>
        <source>Constant and empty features cannot be used. A perfect one differs between the grades and never within one: check that it is not the grade itself.</source>
        <translation>常量和空特征无法使用。完全区分的特征在等级间不同、在等级内不变：请确认它不是等级本身。</translation>
    </message>
    <message>
        <source>Contamination</source>
        <translation>混入率</translation>
    </message>
    <message>
        <source>Contamination: worse into better</source>
        <translation>混入：较差等级预测为较好等级</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>Control chart</source>
        <translation>控制图</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy details</source>
        <translation>复制详情</translation>
    </message>
    <message>
        <source>Copy picture</source>
        <translation>复制图片</translation>
    </message>
    <message>
        <source>Correct</source>
        <translation>正确</translation>
    </message>
    <message>
        <source>Correct the doubtful cells, or leave them out.</source>
        <translation>请更正或跳过存疑的单元格。</translation>
    </message>
    <message>
        <source>Correcting only the grades that a model disputes flatters that model afterwards. A locked test lot stays fair.</source>
        <translation>只更正模型有异议的等级，会使该模型此后被高估。锁定的测试批次仍能保持公正。</translation>
    </message>
    <message>
        <source>Correcting the test lot where a model disagrees would spoil it as a test. Compare on folds to check the other samples.</source>
        <translation>按模型的异议更正测试批次，会使其失去测试效力。请用分折比较来检查其他样品。</translation>
    </message>
    <message>
        <source>Corrections</source>
        <translation>修正值</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>成本</translation>
    </message>
    <message>
        <source>Cost against accuracy</source>
        <translation>成本与准确率</translation>
    </message>
    <message>
        <source>Cost of an error (C)</source>
        <translation>错分代价 (C)</translation>
    </message>
    <message>
        <source>Cost…</source>
        <translation>成本…</translation>
    </message>
    <message>
        <source>Count a sample less when the experts disagree on it</source>
        <translation>专家有分歧的样品降低权重</translation>
    </message>
    <message>
        <source>Count a test lot&apos;s bins</source>
        <translation>清点测试批次的料箱</translation>
    </message>
    <message>
        <source>Count again</source>
        <translation>重新计票</translation>
    </message>
    <message>
        <source>Count its votes and samples as “{grade}”</source>
        <translation>将其投票和样品计为“{grade}”</translation>
    </message>
    <message>
        <source>Counting the votes</source>
        <translation>正在计票</translation>
    </message>
    <message>
        <source>Counting the votes…</source>
        <translation>正在计票…</translation>
    </message>
    <message>
        <source>Counting votes</source>
        <translation>正在计票</translation>
    </message>
    <message>
        <source>Counting was cancelled</source>
        <translation>计票已取消</translation>
    </message>
    <message>
        <source>Counts</source>
        <translation>计数</translation>
    </message>
    <message numerus="yes">
        <source>Counts add up {n} repeats.</source>
        <translation>
            <numerusform>计数为 {n} 次重复之和。</numerusform>
        </translation>
    </message>
    <message>
        <source>Counts are scaled to the incoming mix.</source>
        <translation>计数已按来料构成折算。</translation>
    </message>
    <message>
        <source>Counts must be a table of whole numbers, zero or more.</source>
        <translation>计数必须是由非负整数组成的表格。</translation>
    </message>
    <message>
        <source>Create the example</source>
        <translation>创建示例</translation>
    </message>
    <message>
        <source>Criterion</source>
        <translation>准则</translation>
    </message>
    <message>
        <source>Criterion by subset size</source>
        <translation>准则随子集大小的变化</translation>
    </message>
    <message>
        <source>Criterion Φ</source>
        <translation>准则 Φ</translation>
    </message>
    <message>
        <source>Criterion, %</source>
        <translation>准则 (%)</translation>
    </message>
    <message>
        <source>Cross-validate</source>
        <translation>交叉验证</translation>
    </message>
    <message>
        <source>Cross-validate the classifier and show its matrix</source>
        <translation>交叉验证此分类器并显示其矩阵</translation>
    </message>
    <message>
        <source>Cross-validated accuracy</source>
        <translation>交叉验证准确率</translation>
    </message>
    <message>
        <source>Cross-validated, without your values</source>
        <translation>交叉验证（不含您设的值）</translation>
    </message>
    <message>
        <source>Cross-validating</source>
        <translation>正在交叉验证</translation>
    </message>
    <message>
        <source>Cross-validating…</source>
        <translation>正在交叉验证…</translation>
    </message>
    <message>
        <source>Cross-validation needs at least 2 folds and 1 repeat.</source>
        <translation>交叉验证至少需要 2 折和 1 次重复。</translation>
    </message>
    <message>
        <source>Cross-validation needs at least two graded samples.</source>
        <translation>交叉验证至少需要两个已评级样品。</translation>
    </message>
    <message>
        <source>Cultivar {number}</source>
        <translation>品种 {number}</translation>
    </message>
    <message>
        <source>Curve</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Curves</source>
        <translation>曲线</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>划分</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>暗参考</translation>
    </message>
    <message>
        <source>Dark and white</source>
        <translation>暗参考与白参考</translation>
    </message>
    <message>
        <source>Data bits, parity, stop bits</source>
        <translation>数据位、校验位、停止位</translation>
    </message>
    <message>
        <source>Data state</source>
        <translation>数据状态</translation>
    </message>
    <message>
        <source>Decimal mark</source>
        <translation>小数点符号</translation>
    </message>
    <message>
        <source>Decision tree</source>
        <translation>决策树</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>判定数</translation>
    </message>
    <message>
        <source>Definition</source>
        <translation>定义</translation>
    </message>
    <message>
        <source>Delay (ms)</source>
        <translation>延时 (ms)</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Delete a run</source>
        <translation>删除运行</translation>
    </message>
    <message>
        <source>Delete a search</source>
        <translation>删除搜索</translation>
    </message>
    <message>
        <source>Delete the column {column}</source>
        <translation>删除列 {column}</translation>
    </message>
    <message>
        <source>Delete the round</source>
        <translation>删除本轮</translation>
    </message>
    <message>
        <source>Delete the search</source>
        <translation>删除此搜索</translation>
    </message>
    <message>
        <source>Delete the selected samples</source>
        <translation>删除所选样品</translation>
    </message>
    <message>
        <source>Delete this column</source>
        <translation>删除此列</translation>
    </message>
    <message numerus="yes">
        <source>Delete {n} samples</source>
        <translation>
            <numerusform>删除 {n} 个样品</numerusform>
        </translation>
    </message>
    <message>
        <source>Deleted the column {column}.</source>
        <translation>已删除 {column} 列。</translation>
    </message>
    <message numerus="yes">
        <source>Deleted {n} samples.</source>
        <translation>
            <numerusform>已删除 {n} 个样品。</numerusform>
        </translation>
    </message>
    <message>
        <source>Design</source>
        <translation>设计</translation>
    </message>
    <message>
        <source>Device</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Device id</source>
        <translation>站号</translation>
    </message>
    <message>
        <source>Devices</source>
        <translation>设备</translation>
    </message>
    <message>
        <source>Difference</source>
        <translation>差值</translation>
    </message>
    <message>
        <source>Difference: {value} (95% interval {low} to {high}; {p}).</source>
        <translation>差值：{value}（95% 区间 {low} 至 {high}；{p}）。</translation>
    </message>
    <message>
        <source>Difference: {value} points (95% interval {low} to {high}; {p}).</source>
        <translation>差值：{value} 个百分点（95% 区间 {low} 至 {high}；{p}）。</translation>
    </message>
    <message>
        <source>Discard</source>
        <translation>放弃</translation>
    </message>
    <message>
        <source>Disconnect</source>
        <translation>断开</translation>
    </message>
    <message>
        <source>Discrete input</source>
        <translation>离散输入</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Disputed samples</source>
        <translation>有争议的样品</translation>
    </message>
    <message>
        <source>Disputes</source>
        <translation>争议</translation>
    </message>
    <message>
        <source>Distance (m)</source>
        <translation>距离 (m)</translation>
    </message>
    <message>
        <source>Distance alone</source>
        <translation>仅按距离</translation>
    </message>
    <message>
        <source>Distance over the grade&apos;s spread</source>
        <translation>距离除以等级的离散程度</translation>
    </message>
    <message>
        <source>Distribution by grade</source>
        <translation>各等级的分布</translation>
    </message>
    <message>
        <source>Distribution by grade, with ε</source>
        <translation>各等级的分布及 ε</translation>
    </message>
    <message>
        <source>Do not count them</source>
        <translation>不计入</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>完成</translation>
    </message>
    <message>
        <source>Double-click a name or a definition to change it.</source>
        <translation>双击名称或定义即可修改。</translation>
    </message>
    <message>
        <source>Double-click a name or a rating to change it. A rating of 0 leaves the expert out.</source>
        <translation>双击姓名或权重即可修改。权重为 0 的专家不计入。</translation>
    </message>
    <message>
        <source>Double-click to change it. 0 leaves the part out.</source>
        <translation>双击即可修改。为 0 则不计该分项。</translation>
    </message>
    <message>
        <source>Doubtful cells</source>
        <translation>存疑的单元格</translation>
    </message>
    <message>
        <source>Downgrading</source>
        <translation>降级率</translation>
    </message>
    <message>
        <source>Downgrading: better into worse</source>
        <translation>降级：较好等级预测为较差等级</translation>
    </message>
    <message>
        <source>Drag a band, or type ε.</source>
        <translation>拖动区间带或输入 ε。</translation>
    </message>
    <message>
        <source>Drag to select, with Shift to add. The wheel or + and − zoom; the arrow keys pan.</source>
        <translation>拖动可选择，按住 Shift 可追加。滚轮或 + 和 − 可缩放；方向键可平移。</translation>
    </message>
    <message>
        <source>Draws subsets at random, and learns which features give a large separation Φ.</source>
        <translation>随机抽取子集，并学习哪些特征能带来较大的可分性 Φ。</translation>
    </message>
    <message>
        <source>Drift</source>
        <translation>漂移</translation>
    </message>
    <message>
        <source>Drift from training since object {number}: {channels}. Pass the check piece to tell the sensors from the product.</source>
        <translation>自第 {number} 件物料起偏离训练数据：{channels}。请测量核查件，以判断原因在传感器还是产品。</translation>
    </message>
    <message>
        <source>Drift is unknown: imported votes do not tell when they were given.</source>
        <translation>漂移未知：导入的投票不含投票时间。</translation>
    </message>
    <message>
        <source>Drift shows from {count} votes given in the Grade tab on samples that others graded too, or that have a reference.</source>
        <translation>在“评级”选项卡中，对他人也评过或有参考值的样品投满 {count} 票后，才会显示漂移。</translation>
    </message>
    <message>
        <source>Drift, %</source>
        <translation>漂移 (%)</translation>
    </message>
    <message>
        <source>Drop a folder of pictures here</source>
        <translation>将图片文件夹拖放到此处</translation>
    </message>
    <message>
        <source>Drop a table here</source>
        <translation>将表格拖放到此处</translation>
    </message>
    <message>
        <source>Drop a table or a folder of pictures here, or type the samples in.</source>
        <translation>将表格或图片文件夹拖放到此处，或手动输入样品。</translation>
    </message>
    <message>
        <source>Drop a table, a folder of pictures or a project here</source>
        <translation>将表格、图片文件夹或项目拖放到此处</translation>
    </message>
    <message>
        <source>Drop one file or folder at a time.</source>
        <translation>每次只能拖放一个文件或文件夹。</translation>
    </message>
    <message>
        <source>Dropped</source>
        <translation>已剔除</translation>
    </message>
    <message>
        <source>Dropped a stray question mark before {name}.</source>
        <translation>已去掉 {name} 前多余的问号。</translation>
    </message>
    <message>
        <source>Dropping features</source>
        <translation>正在剔除特征</translation>
    </message>
    <message>
        <source>Dry run</source>
        <translation>试运行</translation>
    </message>
    <message>
        <source>Dry run: gates safe</source>
        <translation>试运行：闸门处于安全状态</translation>
    </message>
    <message>
        <source>Each attribute is scored against the grades that the models learned.</source>
        <translation>每个属性都对照模型所学的等级评估。</translation>
    </message>
    <message>
        <source>Each bar is the share of that grade&apos;s samples that lie within ε of this one. Features that are off or have no weight are left out.</source>
        <translation>每个柱条表示该等级中与此样品相差不超过 ε 的样品占比。已关闭或权重为零的特征不显示。</translation>
    </message>
    <message>
        <source>Each channel needs a name of its own.</source>
        <translation>每个通道都须有唯一的名称。</translation>
    </message>
    <message>
        <source>Each expert is scored against the consensus of the others, so read their row beside the leader&apos;s hollow dot, which has the same truth.</source>
        <translation>每位专家都对照其他专家的共识评估，因此请与该行中领先者的空心点比较，两者所用真值相同。</translation>
    </message>
    <message>
        <source>Each expert&apos;s weighted sum, wherever they scored every part.</source>
        <translation>每位专家的加权总分，仅在其评完所有分项时计算。</translation>
    </message>
    <message>
        <source>Each feature from 0 to 1</source>
        <translation>各特征缩放到 0 至 1</translation>
    </message>
    <message>
        <source>Each feature&apos;s moving average against training. The dashed lines raise the alarm.</source>
        <translation>各特征的移动平均值与训练数据对比。超出虚线即报警。</translation>
    </message>
    <message>
        <source>Each fold chose its own subset and size ({sizes}) without the samples that scored it.</source>
        <translation>每折各自选择子集及其大小（{sizes}），不使用评估它的样品。</translation>
    </message>
    <message>
        <source>Each fold chose its own subset. A size picked by eye is a little optimistic.</source>
        <translation>每折各自选择子集。凭目测选定大小会略偏乐观。</translation>
    </message>
    <message>
        <source>Each grade against each later one, on the four cells that they share.</source>
        <translation>每个等级与其后各等级对比，只用两者共有的四个单元格。</translation>
    </message>
    <message>
        <source>Each line of the map needs a name of its own.</source>
        <translation>映射表的每一行都须有唯一的名称。</translation>
    </message>
    <message>
        <source>Each of its rows gets a grade and a confidence.</source>
        <translation>每一行都会得到等级和置信度。</translation>
    </message>
    <message>
        <source>Each picture gets a grade and a confidence.</source>
        <translation>每张图片都会得到等级和置信度。</translation>
    </message>
    <message>
        <source>Each point is scored on samples that its subset&apos;s choice never saw; the band is its 95% interval. Click, drag or use the arrow keys to try another size.</source>
        <translation>每个点都在选择子集时未见过的样品上评估；区间带为其 95% 区间。点击、拖动或按方向键可尝试其他大小。</translation>
    </message>
    <message>
        <source>Each rule&apos;s scores: the highest wins</source>
        <translation>各规则的得分：最高者胜出</translation>
    </message>
    <message>
        <source>Each sample is graded by the votes of all the others. It is optimistic: ε and the weights were chosen on all samples, and copies of a sample still vote.</source>
        <translation>每个样品由其余所有样品投票判级。结果偏乐观：ε 和权重是在全部样品上选定的，且样品的副本仍参与投票。</translation>
    </message>
    <message>
        <source>Each vote weighs as much as its expert&apos;s rating.</source>
        <translation>每一票按其专家的权重计。</translation>
    </message>
    <message>
        <source>Edges</source>
        <translation>分界点</translation>
    </message>
    <message>
        <source>Edit {column}</source>
        <translation>编辑 {column}</translation>
    </message>
    <message>
        <source>Effectiveness at least, %</source>
        <translation>有效性下限 (%)</translation>
    </message>
    <message>
        <source>Effectiveness by decisions</source>
        <translation>有效性（按判定）</translation>
    </message>
    <message>
        <source>Empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>Empty cells count as zero.</source>
        <translation>空单元格按零计。</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>End now. What is on the belt goes to the safe gate.</source>
        <translation>立即结束。传送带上的物料将送往安全闸门。</translation>
    </message>
    <message>
        <source>End the lot when what is on the belt has been sorted.</source>
        <translation>传送带上的物料分选完后结束批次。</translation>
    </message>
    <message>
        <source>End the lot {name}</source>
        <translation>结束批次 {name}</translation>
    </message>
    <message>
        <source>Ended</source>
        <translation>结束时间</translation>
    </message>
    <message>
        <source>Ended by a fault. {cause}</source>
        <translation>因故障结束。{cause}</translation>
    </message>
    <message>
        <source>Ending the lot…</source>
        <translation>正在结束批次…</translation>
    </message>
    <message>
        <source>Enter costs</source>
        <translation>填写成本</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>误差</translation>
    </message>
    <message>
        <source>Error-correcting (depends on row order)</source>
        <translation>误差修正（取决于行顺序）</translation>
    </message>
    <message>
        <source>Errors as found and as left</source>
        <translation>调整前后的误差</translation>
    </message>
    <message>
        <source>Every cell was read as it stands.</source>
        <translation>所有单元格均按原样读取。</translation>
    </message>
    <message>
        <source>Every change is saved in {file}</source>
        <translation>所有更改均自动保存到 {file}</translation>
    </message>
    <message>
        <source>Every count in the matrix is zero.</source>
        <translation>矩阵中的计数全为零。</translation>
    </message>
    <message>
        <source>Every feature that varies is switched off. Switch one on.</source>
        <translation>所有有变化的特征都已关闭。请至少启用一个。</translation>
    </message>
    <message>
        <source>Every file has its sample.</source>
        <translation>每个文件都有对应的样品。</translation>
    </message>
    <message>
        <source>Every gate stays safe until both are ready.</source>
        <translation>两者都就绪前，所有闸门保持安全状态。</translation>
    </message>
    <message>
        <source>Every graded sample is “{grade}”. Training needs at least two grades.</source>
        <translation>所有已评级样品都是“{grade}”。训练至少需要两个等级。</translation>
    </message>
    <message>
        <source>Every picture is measured already.</source>
        <translation>所有图片都已测量。</translation>
    </message>
    <message>
        <source>Every sample pulls towards its own grade: the nearer and surer, the harder.</source>
        <translation>每个样品都向自身等级吸引：越近、越确定，引力越大。</translation>
    </message>
    <message>
        <source>Every subset holds the selected features</source>
        <translation>每个子集都包含所选特征</translation>
    </message>
    <message>
        <source>Every tested sample is “{grade}”.</source>
        <translation>所有受测样品都是“{grade}”。</translation>
    </message>
    <message>
        <source>Every usable feature is banned. Allow at least one.</source>
        <translation>所有可用特征都已禁用。请至少允许一个。</translation>
    </message>
    <message>
        <source>Every vote needs one sample, one expert and one grade.</source>
        <translation>每一票都须有一个样品、一位专家和一个等级。</translation>
    </message>
    <message>
        <source>Every ε and weight is learned anew in each fold, from the other folds alone.</source>
        <translation>每折的所有 ε 和权重都仅用其他各折重新学习。</translation>
    </message>
    <message>
        <source>Exact (A2)</source>
        <translation>精确搜索 (A2)</translation>
    </message>
    <message>
        <source>Example picture</source>
        <translation>示例图片</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Excel 工作簿</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>Expert by expert</source>
        <translation>专家两两对比</translation>
    </message>
    <message>
        <source>Expert&apos;s name</source>
        <translation>专家姓名</translation>
    </message>
    <message>
        <source>Expert&apos;s votes</source>
        <translation>专家投票</translation>
    </message>
    <message>
        <source>Experts</source>
        <translation>专家</translation>
    </message>
    <message>
        <source>Experts need samples and a scale of grades.</source>
        <translation>专家需要样品和等级标度。</translation>
    </message>
    <message>
        <source>Experts&apos; notes</source>
        <translation>专家备注</translation>
    </message>
    <message>
        <source>Expires</source>
        <translation>有效期至</translation>
    </message>
    <message>
        <source>Export &amp;votes…</source>
        <translation>导出投票(&amp;V)…</translation>
    </message>
    <message>
        <source>Export objects…</source>
        <translation>导出物料记录…</translation>
    </message>
    <message>
        <source>Export table</source>
        <translation>导出表格</translation>
    </message>
    <message>
        <source>Export table…</source>
        <translation>导出表格…</translation>
    </message>
    <message>
        <source>Extra trees</source>
        <translation>极端随机树</translation>
    </message>
    <message>
        <source>Factor</source>
        <translation>系数</translation>
    </message>
    <message>
        <source>Fail</source>
        <translation>不通过</translation>
    </message>
    <message>
        <source>False alarms</source>
        <translation>误判率</translation>
    </message>
    <message>
        <source>False alarms at most, %</source>
        <translation>误判率上限 (%)</translation>
    </message>
    <message>
        <source>Feature</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Feature number {feature} holds an infinite value, or one beyond 1e150. Correct it or leave it empty.</source>
        <translation>第 {feature} 个特征含有无穷大或超过 1e150 的值。请更正或留空。</translation>
    </message>
    <message>
        <source>Feature: a category</source>
        <translation>特征：类别</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>特征</translation>
    </message>
    <message>
        <source>Features are held against training, and the check piece against its calibration. The red lines raise the alarm.</source>
        <translation>特征对照训练数据，核查件对照其校准值。超出红线即报警。</translation>
    </message>
    <message>
        <source>Features by subset size</source>
        <translation>各大小子集中的特征</translation>
    </message>
    <message>
        <source>Features from channels</source>
        <translation>特征对应的通道</translation>
    </message>
    <message>
        <source>Features helped to form these grades, so they would flatter any classifier that is scored against them. The project&apos;s consensus rests on votes alone.</source>
        <translation>这些等级借助特征得出，以其为标准会高估分类器。项目的共识只依据投票。</translation>
    </message>
    <message>
        <source>Features in a set (0 finds the best)</source>
        <translation>每个集合的特征数（0 为自动寻优）</translation>
    </message>
    <message>
        <source>Features in the order of dropping</source>
        <translation>按剔除顺序排列的特征</translation>
    </message>
    <message>
        <source>Features left</source>
        <translation>剩余特征数</translation>
    </message>
    <message>
        <source>Features that are good alone often repeat one another. Press Search to find how few are enough together.</source>
        <translation>单独表现好的特征常常彼此重复。点击“搜索”，看看最少几个特征组合就够用。</translation>
    </message>
    <message>
        <source>Fewer than half of the rows are distinct, so equal rows were taken as natural and not kept in the same fold.</source>
        <translation>不重复的行不足一半，因此相同的行视为自然出现，未强制分在同一折。</translation>
    </message>
    <message>
        <source>File</source>
        <translation>文件</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>文件名</translation>
    </message>
    <message>
        <source>Fill in “{name}” first.</source>
        <translation>请先填写“{name}”。</translation>
    </message>
    <message>
        <source>Filter</source>
        <translation>筛选</translation>
    </message>
    <message>
        <source>Find text, or filter: mass &gt; 150</source>
        <translation>查找文本或筛选，如 mass &gt; 150</translation>
    </message>
    <message>
        <source>Finding the consensus</source>
        <translation>正在计算共识</translation>
    </message>
    <message>
        <source>Finding the disputes</source>
        <translation>正在查找争议</translation>
    </message>
    <message>
        <source>Finding your samples</source>
        <translation>正在查找您的样品</translation>
    </message>
    <message>
        <source>Finds the subset of each size with the largest separation Φ.</source>
        <translation>找出每种大小下可分性 Φ 最大的子集。</translation>
    </message>
    <message>
        <source>Finish</source>
        <translation>结束</translation>
    </message>
    <message>
        <source>Finished.</source>
        <translation>已完成。</translation>
    </message>
    <message>
        <source>Firing gate {gate}</source>
        <translation>正在驱动闸门 {gate}</translation>
    </message>
    <message>
        <source>Firm, well shaped and mostly red, with slight blemishes at most.</source>
        <translation>果肉坚实，果形端正，大部分着红色，至多有轻微缺陷。</translation>
    </message>
    <message>
        <source>First</source>
        <translation>前者</translation>
    </message>
    <message>
        <source>First matrix</source>
        <translation>前者的矩阵</translation>
    </message>
    <message>
        <source>Fleiss&apos;s kappa</source>
        <translation>Fleiss kappa</translation>
    </message>
    <message>
        <source>Folder</source>
        <translation>文件夹</translation>
    </message>
    <message>
        <source>Folder for the station files</source>
        <translation>工作站文件的存放文件夹</translation>
    </message>
    <message>
        <source>Folds</source>
        <translation>折数</translation>
    </message>
    <message>
        <source>Folds and seed</source>
        <translation>折数与随机种子</translation>
    </message>
    <message>
        <source>Folds that chose it</source>
        <translation>选中它的折数</translation>
    </message>
    <message>
        <source>Folds that chose it: {times} of {folds}.</source>
        <translation>{folds} 折中有 {times} 折选中它。</translation>
    </message>
    <message>
        <source>For all attributes</source>
        <translation>所有属性</translation>
    </message>
    <message>
        <source>For its spread, “{feature}” has the widest ε.</source>
        <translation>相对于离散程度，“{feature}”的 ε 最宽。</translation>
    </message>
    <message>
        <source>Force in</source>
        <translation>必选</translation>
    </message>
    <message>
        <source>Forced in</source>
        <translation>必选</translation>
    </message>
    <message>
        <source>Forward</source>
        <translation>前向搜索</translation>
    </message>
    <message>
        <source>Forward and backward search may take steps back</source>
        <translation>允许前向和后向搜索回退</translation>
    </message>
    <message>
        <source>Forward, by cost</source>
        <translation>前向搜索（按成本）</translation>
    </message>
    <message>
        <source>Found</source>
        <translation>实测</translation>
    </message>
    <message>
        <source>Found no header, so the columns are numbered.</source>
        <translation>未找到表头，各列已按序编号。</translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation>来自文件…</translation>
    </message>
    <message>
        <source>From experts&apos; grades to a classifier that you can defend.</source>
        <translation>从专家评级到经得起检验的分类器。</translation>
    </message>
    <message>
        <source>From reading a measurement to sending its gate: 99% take no longer. The median is {median} ms and the longest {longest} ms.</source>
        <translation>从读到测量值到发出闸门指令的时间：99% 不超过此值。中位数为 {median} ms，最长为 {longest} ms。</translation>
    </message>
    <message>
        <source>From the clearest sample</source>
        <translation>来自最典型的样品</translation>
    </message>
    <message>
        <source>From {low} to {high}; by default {default}.</source>
        <translation>范围 {low} 至 {high}；默认为 {default}。</translation>
    </message>
    <message>
        <source>Gain</source>
        <translation>增益</translation>
    </message>
    <message>
        <source>Gate</source>
        <translation>闸门</translation>
    </message>
    <message>
        <source>Gate 0 (re-inspect)</source>
        <translation>闸门 0（复检）</translation>
    </message>
    <message>
        <source>Gate {gate}, {bin}: {objects}</source>
        <translation>闸门 {gate}，{bin}：{objects}</translation>
    </message>
    <message>
        <source>Gate {number}</source>
        <translation>闸门 {number}</translation>
    </message>
    <message>
        <source>Gates</source>
        <translation>闸门</translation>
    </message>
    <message>
        <source>Gates armed</source>
        <translation>闸门已启用</translation>
    </message>
    <message>
        <source>General methods</source>
        <translation>通用方法</translation>
    </message>
    <message>
        <source>Give a ruling</source>
        <translation>作出裁定</translation>
    </message>
    <message>
        <source>Give a table with a row a sample and a column an expert.</source>
        <translation>请提供每行一个样品、每列一位专家的表格。</translation>
    </message>
    <message>
        <source>Give at least one edge, all between {low} and {high}.</source>
        <translation>请至少给出一个分界点，且均须介于 {low} 和 {high} 之间。</translation>
    </message>
    <message>
        <source>Give each feature a cost, to see which sensors are worth buying.</source>
        <translation>为每个特征填写成本，即可看出哪些传感器值得购买。</translation>
    </message>
    <message>
        <source>Give each sample its own id or, if each row is a vote, name the experts.</source>
        <translation>请为每个样品指定唯一编号；若每行是一票，请指明专家。</translation>
    </message>
    <message>
        <source>Give the distance in metres and the speed in metres a second.</source>
        <translation>请填写距离（米）和速度（米/秒）。</translation>
    </message>
    <message>
        <source>Give the ruling</source>
        <translation>作出裁定</translation>
    </message>
    <message>
        <source>Go to the devices</source>
        <translation>前往设备</translation>
    </message>
    <message>
        <source>Go to the samples</source>
        <translation>前往样品</translation>
    </message>
    <message>
        <source>Good parts rejected, of the decisions on good parts.</source>
        <translation>对合格件的判定中，判为不合格的比例。</translation>
    </message>
    <message>
        <source>Grade</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>Grade a table</source>
        <translation>为表格评级</translation>
    </message>
    <message>
        <source>Grade a table…</source>
        <translation>为表格评级…</translation>
    </message>
    <message>
        <source>Grade every object, but send all to the safe gate.</source>
        <translation>为每件物料判级，但全部送往安全闸门。</translation>
    </message>
    <message>
        <source>Grade number {number} has no name.</source>
        <translation>第 {number} 个等级没有名称。</translation>
    </message>
    <message>
        <source>Grade pictures</source>
        <translation>为图片评级</translation>
    </message>
    <message>
        <source>Grade with a saved &amp;model…</source>
        <translation>用已保存的模型评级(&amp;M)…</translation>
    </message>
    <message>
        <source>Grade with a saved model…</source>
        <translation>用已保存的模型评级…</translation>
    </message>
    <message>
        <source>Grade {grade} has a row but no column of that name.</source>
        <translation>等级 {grade} 有对应的行，却没有同名的列。</translation>
    </message>
    <message>
        <source>Grade {grade} is named twice.</source>
        <translation>等级 {grade} 出现了两次。</translation>
    </message>
    <message>
        <source>GradeStudio model</source>
        <translation>GradeStudio 模型</translation>
    </message>
    <message>
        <source>GradeStudio project</source>
        <translation>GradeStudio 项目</translation>
    </message>
    <message>
        <source>Graded samples vote on each feature; the data decides what each is worth.</source>
        <translation>已评级样品按各特征投票；各特征的权重由数据决定。</translation>
    </message>
    <message>
        <source>Graded samples vote on each feature; the largest mean vote wins.</source>
        <translation>已评级样品按各特征投票；平均得票最高者胜出。</translation>
    </message>
    <message>
        <source>Graded samples vote on sets of features at once. For small tables.</source>
        <translation>已评级样品按成组的特征投票。适用于小表格。</translation>
    </message>
    <message>
        <source>Grader</source>
        <translation>评定者</translation>
    </message>
    <message>
        <source>Grades</source>
        <translation>等级</translation>
    </message>
    <message>
        <source>Grades must be whole numbers from -1 to {n}.</source>
        <translation>等级必须是 -1 至 {n} 的整数。</translation>
    </message>
    <message>
        <source>Grades that count</source>
        <translation>计入的等级</translation>
    </message>
    <message>
        <source>Grades to gates</source>
        <translation>等级对应的闸门</translation>
    </message>
    <message>
        <source>Grades, best first</source>
        <translation>等级，从优到劣</translation>
    </message>
    <message>
        <source>Grading</source>
        <translation>评级</translation>
    </message>
    <message>
        <source>Grading methods</source>
        <translation>分级方法</translation>
    </message>
    <message>
        <source>Grading report</source>
        <translation>分级报告</translation>
    </message>
    <message>
        <source>Grading {file}</source>
        <translation>正在为 {file} 评级</translation>
    </message>
    <message>
        <source>Grey bands are banned.</source>
        <translation>灰色波段已禁用。</translation>
    </message>
    <message>
        <source>Grey features are not in this subset, but some folds chose them. Features that measure much the same take turns.</source>
        <translation>灰色特征不在此子集中，但被部分折选中。所测内容相近的特征会交替入选。</translation>
    </message>
    <message>
        <source>Grey zone ±</source>
        <translation>灰区 ±</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>分组</translation>
    </message>
    <message>
        <source>Guide values</source>
        <translation>指导值</translation>
    </message>
    <message>
        <source>Gwet&apos;s AC1</source>
        <translation>Gwet AC1</translation>
    </message>
    <message>
        <source>Gwet&apos;s AC2</source>
        <translation>Gwet AC2</translation>
    </message>
    <message>
        <source>Have known references at hand, and press “Calibrate…”.</source>
        <translation>请备好量值已知的标准器，然后点击“校准…”。</translation>
    </message>
    <message>
        <source>Header row</source>
        <translation>表头行</translation>
    </message>
    <message>
        <source>Hexadecimal</source>
        <translation>十六进制</translation>
    </message>
    <message>
        <source>Hidden</source>
        <translation>隐藏样</translation>
    </message>
    <message>
        <source>Hidden reference samples</source>
        <translation>隐藏参考样</translation>
    </message>
    <message>
        <source>Hidden repeats</source>
        <translation>隐藏重复样</translation>
    </message>
    <message>
        <source>Hidden units</source>
        <translation>隐藏单元数</translation>
    </message>
    <message>
        <source>High</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Highest</source>
        <translation>最高分</translation>
    </message>
    <message>
        <source>History</source>
        <translation>历史记录</translation>
    </message>
    <message>
        <source>Holding register</source>
        <translation>保持寄存器</translation>
    </message>
    <message>
        <source>How alike the experts rank the samples, from 0 to 1.</source>
        <translation>各专家对样品排序的相似程度，取值 0 至 1。</translation>
    </message>
    <message>
        <source>How far the feature puts the score of “{given}” ahead of “{rival}”</source>
        <translation>该特征使“{given}”的得分领先“{rival}”多少</translation>
    </message>
    <message>
        <source>How many must be measured: the most that any fold&apos;s model needed.</source>
        <translation>须测量的特征数：取各折模型所需的最大值。</translation>
    </message>
    <message>
        <source>How much higher the sensors read after each 1,000 objects.</source>
        <translation>每 1,000 件物料后，传感器读数升高的幅度。</translation>
    </message>
    <message>
        <source>How much the feature&apos;s votes count. It is learned from the data.</source>
        <translation>该特征的投票所占的分量，由数据学习得出。</translation>
    </message>
    <message>
        <source>How much worse than the reference, or else the others&apos; mean, they grade.</source>
        <translation>所评等级比参考值（没有时取其他专家的均值）低多少。</translation>
    </message>
    <message>
        <source>How often each feature was chosen</source>
        <translation>各特征被选中的次数</translation>
    </message>
    <message>
        <source>How often two trials of one sample get the same grade.</source>
        <translation>同一样品在两个试次中得到相同等级的比例。</translation>
    </message>
    <message>
        <source>How strongly the votes back the grade. It is the sample&apos;s weight in training.</source>
        <translation>投票对该等级的支持程度，也是样品在训练中的权重。</translation>
    </message>
    <message>
        <source>How the file is read</source>
        <translation>文件读取方式</translation>
    </message>
    <message>
        <source>How to reproduce this</source>
        <translation>如何复现</translation>
    </message>
    <message>
        <source>How to test</source>
        <translation>测试方式</translation>
    </message>
    <message>
        <source>How well this grade is told from all the others.</source>
        <translation>此等级与其余等级的区分程度。</translation>
    </message>
    <message>
        <source>I will put them in order, best first</source>
        <translation>由我按从优到劣排序</translation>
    </message>
    <message>
        <source>Id</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>If known, for the bias</source>
        <translation>如已知，可用于计算偏倚</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>Import a folder of &amp;pictures…</source>
        <translation>导入图片文件夹(&amp;P)…</translation>
    </message>
    <message>
        <source>Import a folder of pictures</source>
        <translation>导入图片文件夹</translation>
    </message>
    <message>
        <source>Import a folder of pictures…</source>
        <translation>导入图片文件夹…</translation>
    </message>
    <message>
        <source>Import a table</source>
        <translation>导入表格</translation>
    </message>
    <message>
        <source>Import a table with a column for each expert, or with one vote a row.</source>
        <translation>请导入每位专家一列或每行一票的表格。</translation>
    </message>
    <message>
        <source>Import a table…</source>
        <translation>导入表格…</translation>
    </message>
    <message>
        <source>Import from the clip&amp;board</source>
        <translation>从剪贴板导入(&amp;B)</translation>
    </message>
    <message>
        <source>Import pictures…</source>
        <translation>导入图片…</translation>
    </message>
    <message>
        <source>Import votes…</source>
        <translation>导入投票…</translation>
    </message>
    <message>
        <source>Import {file}</source>
        <translation>导入 {file}</translation>
    </message>
    <message>
        <source>Importing {file}</source>
        <translation>正在导入 {file}</translation>
    </message>
    <message>
        <source>In F, recall counts β times as much as precision.</source>
        <translation>在 F 值中，召回率的重要性是精确率的 β 倍。</translation>
    </message>
    <message>
        <source>In columns</source>
        <translation>按列</translation>
    </message>
    <message>
        <source>In no order: {grades}</source>
        <translation>不分顺序：{grades}</translation>
    </message>
    <message>
        <source>In sum they do not favour “{grade}”: its learned bias decides.</source>
        <translation>各特征合计并不支持“{grade}”：结果由学到的偏置决定。</translation>
    </message>
    <message>
        <source>In the subset</source>
        <translation>在子集中</translation>
    </message>
    <message>
        <source>In {file}, {column} may mean any of {names}.</source>
        <translation>在 {file} 中，{column} 可能指 {names} 中的任意一列。</translation>
    </message>
    <message>
        <source>In “{column}”, the model never saw {values}, and counts them as missing.</source>
        <translation>模型从未见过“{column}”中的 {values}，按缺失值处理。</translation>
    </message>
    <message>
        <source>Incoming features</source>
        <translation>来料特征</translation>
    </message>
    <message>
        <source>Incoming mix and prices</source>
        <translation>来料构成与价格</translation>
    </message>
    <message>
        <source>Incoming, %</source>
        <translation>来料 (%)</translation>
    </message>
    <message>
        <source>Incomplete</source>
        <translation>不完整</translation>
    </message>
    <message>
        <source>Input register</source>
        <translation>输入寄存器</translation>
    </message>
    <message>
        <source>Interrupted: the program was killed after {seconds} s, and up to the last second of this lot&apos;s log is missing.</source>
        <translation>已中断：程序在 {seconds} 秒后被强制终止，此批次日志至多缺失最后一秒。</translation>
    </message>
    <message numerus="yes">
        <source>Into {n} equally full grades</source>
        <translation>
            <numerusform>按样品数均分为 {n} 级</numerusform>
        </translation>
    </message>
    <message>
        <source>It answers with exception {code}.</source>
        <translation>设备返回异常码 {code}。</translation>
    </message>
    <message>
        <source>It follows from the votes. Change a vote to change it.</source>
        <translation>由投票得出。要更改它，请修改投票。</translation>
    </message>
    <message>
        <source>It follows the votes for “{name}”, which stay as given.</source>
        <translation>它由“{name}”的投票得出，原投票保持不变。</translation>
    </message>
    <message>
        <source>It has no such address. Addresses count from 0, so try one less.</source>
        <translation>设备没有该地址。地址从 0 起算，请尝试减 1。</translation>
    </message>
    <message>
        <source>It has no such area. Try input in place of holding registers, or the reverse.</source>
        <translation>设备没有该数据区。请尝试互换输入寄存器与保持寄存器。</translation>
    </message>
    <message>
        <source>It is better on {grades}.</source>
        <translation>它在以下等级上较好：{grades}。</translation>
    </message>
    <message>
        <source>It is busy.</source>
        <translation>设备正忙。</translation>
    </message>
    <message>
        <source>It is not a number.</source>
        <translation>它不是数字。</translation>
    </message>
    <message>
        <source>It is worse on {grades}.</source>
        <translation>它在以下等级上较差：{grades}。</translation>
    </message>
    <message numerus="yes">
        <source>It joins {n} samples of the project.</source>
        <translation>
            <numerusform>它将关联项目中的 {n} 个样品。</numerusform>
        </translation>
    </message>
    <message>
        <source>It learned from pictures, so it can grade a folder of new ones.</source>
        <translation>它由图片训练而成，可为整个文件夹的新图片评级。</translation>
    </message>
    <message>
        <source>It looks for</source>
        <translation>选取依据</translation>
    </message>
    <message>
        <source>It needs both precision and recall.</source>
        <translation>需要同时有精确率和召回率。</translation>
    </message>
    <message>
        <source>It refuses to read that many at once.</source>
        <translation>设备拒绝一次读取这么多数据。</translation>
    </message>
    <message>
        <source>It reports a failure of its own.</source>
        <translation>设备报告自身故障。</translation>
    </message>
    <message>
        <source>It seeks the best confidences, which can cost a few hits.</source>
        <translation>调优以置信度最佳为目标，预测正确的样品可能因此略有减少。</translation>
    </message>
    <message>
        <source>It starts from the formula, and counts doubtful samples for less.</source>
        <translation>调优从公式值开始，并降低存疑样品的权重。</translation>
    </message>
    <message>
        <source>It stays high when one grade dominates.</source>
        <translation>某一等级占多数时，该值仍能保持较高。</translation>
    </message>
    <message>
        <source>It suits panels with gaps.</source>
        <translation>适用于投票有缺失的小组。</translation>
    </message>
    <message>
        <source>It types into the Capture view. Several channels are measured in turn.</source>
        <translation>读数直接键入“采集”视图。多个通道依次测量。</translation>
    </message>
    <message>
        <source>It will be valid until {date}.</source>
        <translation>有效期将至 {date}。</translation>
    </message>
    <message>
        <source>It will take a few seconds.</source>
        <translation>需要几秒钟。</translation>
    </message>
    <message numerus="yes">
        <source>It will take about {n} hours.</source>
        <translation>
            <numerusform>约需 {n} 小时。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It will take about {n} minutes.</source>
        <translation>
            <numerusform>约需 {n} 分钟。</numerusform>
        </translation>
    </message>
    <message>
        <source>It will take under a minute.</source>
        <translation>需要不到一分钟。</translation>
    </message>
    <message>
        <source>It would be {file}</source>
        <translation>日志应位于 {file}</translation>
    </message>
    <message>
        <source>Italian wines</source>
        <translation>意大利葡萄酒</translation>
    </message>
    <message>
        <source>Its confusion matrix</source>
        <translation>该系统的混淆矩阵</translation>
    </message>
    <message>
        <source>Its own grade&apos;s mean vote less the best other, before any removal. Above 0, it became unrecognised only when others had gone.</source>
        <translation>移除任何样品前，自身等级的平均得票减去其他等级的最高值。大于 0 表示它在其他样品被移除后才无法识别。</translation>
    </message>
    <message>
        <source>Judged by</source>
        <translation>评判模型</translation>
    </message>
    <message>
        <source>Judged by {models}, trained without the sample. The models may be the ones who are wrong: regrading is blind, and only the experts&apos; votes change a grade.</source>
        <translation>由未用该样品训练的 {models} 判定。出错的也可能是模型：复评为盲评，只有专家的投票才能改变等级。</translation>
    </message>
    <message>
        <source>Junk and half a line</source>
        <translation>乱码和残行</translation>
    </message>
    <message>
        <source>Kappa</source>
        <translation>Kappa</translation>
    </message>
    <message>
        <source>Kappa with each miss weighted by its steps on the scale.</source>
        <translation>每次错判按级差加权的 kappa。</translation>
    </message>
    <message>
        <source>Kappa with each miss weighted by the square of its steps on the scale.</source>
        <translation>每次错判按级差的平方加权的 kappa。</translation>
    </message>
    <message>
        <source>Keep it as a run, whose model can be compared, saved and deployed</source>
        <translation>保留为一次运行，其模型可供比较、保存和部署</translation>
    </message>
    <message>
        <source>Keep the selected vote</source>
        <translation>保留所选投票</translation>
    </message>
    <message>
        <source>Keep this away from the experts.</source>
        <translation>请勿让专家看到。</translation>
    </message>
    <message>
        <source>Keep this feature&apos;s ε through dragging, tuning and resetting</source>
        <translation>拖动、调优和重置时，保持此特征的 ε 不变</translation>
    </message>
    <message>
        <source>Keep this recipe as a run with a model, to compare and deploy</source>
        <translation>将此方案保留为带模型的运行，以便比较和部署</translation>
    </message>
    <message>
        <source>Kendall&apos;s W</source>
        <translation>Kendall W</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>已保留</translation>
    </message>
    <message>
        <source>Kept, but not learned from.</source>
        <translation>保留，但不用于学习。</translation>
    </message>
    <message>
        <source>Key</source>
        <translation>编码对照表</translation>
    </message>
    <message>
        <source>Key: {round}</source>
        <translation>编码对照表：{round}</translation>
    </message>
    <message>
        <source>Key…</source>
        <translation>编码对照表…</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Kind of lot</source>
        <translation>批次类型</translation>
    </message>
    <message>
        <source>Known against bin</source>
        <translation>已知等级与料箱</translation>
    </message>
    <message>
        <source>Known grade</source>
        <translation>已知等级</translation>
    </message>
    <message>
        <source>Krippendorff&apos;s alpha</source>
        <translation>Krippendorff α</translation>
    </message>
    <message>
        <source>Lag (ms)</source>
        <translation>滞后 (ms)</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Largest share</source>
        <translation>最大占比</translation>
    </message>
    <message>
        <source>Largest subset</source>
        <translation>子集大小上限</translation>
    </message>
    <message>
        <source>Late</source>
        <translation>超时</translation>
    </message>
    <message>
        <source>Latency, ms</source>
        <translation>延迟 (ms)</translation>
    </message>
    <message>
        <source>Later (Space)</source>
        <translation>稍后 (Space)</translation>
    </message>
    <message>
        <source>Later votes are confirmed less often.</source>
        <translation>后期投票的符合率更低。</translation>
    </message>
    <message>
        <source>Later votes are confirmed more often.</source>
        <translation>后期投票的符合率更高。</translation>
    </message>
    <message>
        <source>Later votes are stricter.</source>
        <translation>后期投票更严格。</translation>
    </message>
    <message>
        <source>Lead</source>
        <translation>领先幅度</translation>
    </message>
    <message>
        <source>Leader on the same</source>
        <translation>领先者（相同样品）</translation>
    </message>
    <message>
        <source>Leaderboard</source>
        <translation>排行榜</translation>
    </message>
    <message>
        <source>Learn the consensus</source>
        <translation>学习共识</translation>
    </message>
    <message>
        <source>Learn the reference</source>
        <translation>学习参考值</translation>
    </message>
    <message>
        <source>Learned</source>
        <translation>学习法</translation>
    </message>
    <message>
        <source>Learned from</source>
        <translation>学习目标</translation>
    </message>
    <message>
        <source>Learned, with features</source>
        <translation>学习法（含特征）</translation>
    </message>
    <message>
        <source>Learning</source>
        <translation>学习曲线</translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation>学习曲线</translation>
    </message>
    <message>
        <source>Learning rate</source>
        <translation>学习率</translation>
    </message>
    <message>
        <source>Learns from the votes how each expert errs, and needs no ratings. Its confidence runs high where experts err alike.</source>
        <translation>从投票中学习每位专家的出错规律，无需权重。专家犯同样的错误时，置信度会偏高。</translation>
    </message>
    <message>
        <source>Leave the booth (Esc)</source>
        <translation>退出评价间 (Esc)</translation>
    </message>
    <message>
        <source>Leave this feature&apos;s ε to the program again</source>
        <translation>恢复由程序决定此特征的 ε</translation>
    </message>
    <message numerus="yes">
        <source>Leave {n} cells out</source>
        <translation>
            <numerusform>跳过 {n} 个单元格</numerusform>
        </translation>
    </message>
    <message>
        <source>Leave-one-out accuracy if this ε alone changed. The ring marks the best value tried. Click or drag to set ε.</source>
        <translation>仅改变此 ε 时的留一法准确率。圆环标出已尝试的最佳值。点击或拖动可设置 ε。</translation>
    </message>
    <message>
        <source>Leave-one-out confusion matrix</source>
        <translation>留一法混淆矩阵</translation>
    </message>
    <message>
        <source>Leave-one-out, optimistic</source>
        <translation>留一法，偏乐观</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>剩余</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Left out a second table in {cells}. Pick that range to read it.</source>
        <translation>已跳过 {cells} 中的第二个表格。要读取它，请选择该区域。</translation>
    </message>
    <message>
        <source>Left out as constant or empty: {names}.</source>
        <translation>因为是常量或为空而跳过：{names}。</translation>
    </message>
    <message numerus="yes">
        <source>Left out {n} blank rows (rows {rows}).</source>
        <translation>
            <numerusform>已跳过 {n} 个空行（第 {rows} 行）。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out {n} rows above the table (rows {rows}), starting with {text}.</source>
        <translation>
            <numerusform>已跳过表格上方的 {n} 行（第 {rows} 行），开头为 {text}。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Left out {n} summaries, notes or repeated headers (rows {rows}), starting with {text}.</source>
        <translation>
            <numerusform>已跳过 {n} 行汇总、备注或重复表头（第 {rows} 行），开头为 {text}。</numerusform>
        </translation>
    </message>
    <message>
        <source>Left out: {cell}</source>
        <translation>已跳过：{cell}</translation>
    </message>
    <message>
        <source>Lift</source>
        <translation>提升度</translation>
    </message>
    <message>
        <source>Lift one piece off, put it back and measure, {count} times.</source>
        <translation>将同一件物料取下、放回并测量，共 {count} 次。</translation>
    </message>
    <message>
        <source>Like WV, but doubt favours the commoner grade.</source>
        <translation>类似 WV，但不确定时偏向较常见的等级。</translation>
    </message>
    <message>
        <source>Like WV, but nearer grades count for more.</source>
        <translation>类似 WV，但越近的等级权重越大。</translation>
    </message>
    <message>
        <source>Likely mislabelled</source>
        <translation>疑似错标</translation>
    </message>
    <message>
        <source>Likely mislabelled samples</source>
        <translation>疑似错标的样品</translation>
    </message>
    <message>
        <source>Limit</source>
        <translation>限值</translation>
    </message>
    <message>
        <source>Limits</source>
        <translation>限值</translation>
    </message>
    <message>
        <source>Limits hold only at this mix. Blank grades share the rest as samples do.</source>
        <translation>限值仅在此构成下成立。留空的等级按样品比例分摊剩余部分。</translation>
    </message>
    <message>
        <source>Linear discriminant</source>
        <translation>线性判别</translation>
    </message>
    <message>
        <source>Linear kappa</source>
        <translation>线性 kappa</translation>
    </message>
    <message>
        <source>Lines of JSON</source>
        <translation>JSON 行</translation>
    </message>
    <message>
        <source>Lines of label:value</source>
        <translation>“标签:值”行</translation>
    </message>
    <message>
        <source>Lines of numbers (CSV)</source>
        <translation>数字行 (CSV)</translation>
    </message>
    <message>
        <source>Lines such as 152.3,71.2. Nothing is sent.</source>
        <translation>形如 152.3,71.2 的行。不向设备发送数据。</translation>
    </message>
    <message>
        <source>Lines such as mass:152.3 size:71.2, as for the Arduino plotter. Nothing is sent.</source>
        <translation>形如 mass:152.3 size:71.2 的行，与 Arduino 绘图器格式相同。不向设备发送数据。</translation>
    </message>
    <message>
        <source>Lines with a bad checksum or junk: {bad}; lines lost: {lost}. Check the cable.</source>
        <translation>校验和错误或乱码的行：{bad}；丢失的行：{lost}。请检查线缆。</translation>
    </message>
    <message>
        <source>List</source>
        <translation>列表</translation>
    </message>
    <message>
        <source>Live traces</source>
        <translation>实时曲线</translation>
    </message>
    <message>
        <source>Lock</source>
        <translation>锁定</translation>
    </message>
    <message>
        <source>Lock the exposure. Measure with the lens capped, then the white tile.</source>
        <translation>锁定曝光。先盖上镜头测量，再测量白板。</translation>
    </message>
    <message>
        <source>Lock this lot</source>
        <translation>锁定此批次</translation>
    </message>
    <message>
        <source>Lock ε of “{feature}”</source>
        <translation>锁定“{feature}”的 ε</translation>
    </message>
    <message>
        <source>Lock “{lot}”</source>
        <translation>锁定“{lot}”</translation>
    </message>
    <message>
        <source>Locked.</source>
        <translation>已锁定。</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>日志</translation>
    </message>
    <message>
        <source>Logistic regression</source>
        <translation>逻辑回归</translation>
    </message>
    <message>
        <source>Longer side, at most</source>
        <translation>长边上限</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>连接中断</translation>
    </message>
    <message>
        <source>Lot</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>Lot verdict</source>
        <translation>批次结论</translation>
    </message>
    <message>
        <source>Lot {number}</source>
        <translation>批次 {number}</translation>
    </message>
    <message>
        <source>Lots are in “{name}”</source>
        <translation>批次列：“{name}”</translation>
    </message>
    <message>
        <source>Low</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>Lowest</source>
        <translation>最低分</translation>
    </message>
    <message>
        <source>Lowest recall: “{grade}”</source>
        <translation>最低召回率：“{grade}”</translation>
    </message>
    <message>
        <source>Macro average</source>
        <translation>宏平均</translation>
    </message>
    <message>
        <source>Made</source>
        <translation>创建时间</translation>
    </message>
    <message>
        <source>Majority</source>
        <translation>多数票</translation>
    </message>
    <message>
        <source>Make this the limit</source>
        <translation>设为限值</translation>
    </message>
    <message>
        <source>Making folds</source>
        <translation>正在分折</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>手册</translation>
    </message>
    <message>
        <source>Many decision trees vote. It finds features that only matter together.</source>
        <translation>由多棵决策树投票。能发现组合起来才起作用的特征。</translation>
    </message>
    <message>
        <source>Map a removed grade</source>
        <translation>映射已移除的等级</translation>
    </message>
    <message>
        <source>Margin</source>
        <translation>间隔</translation>
    </message>
    <message>
        <source>Marginal</source>
        <translation>临界</translation>
    </message>
    <message>
        <source>Mass, kg</source>
        <translation>质量 (kg)</translation>
    </message>
    <message>
        <source>Matched</source>
        <translation>相符数</translation>
    </message>
    <message>
        <source>Matched, %</source>
        <translation>相符率 (%)</translation>
    </message>
    <message>
        <source>Matches</source>
        <translation>匹配数</translation>
    </message>
    <message>
        <source>Matches no sample</source>
        <translation>无匹配样品</translation>
    </message>
    <message>
        <source>Matching the samples</source>
        <translation>正在匹配样品</translation>
    </message>
    <message>
        <source>Matrix</source>
        <translation>矩阵</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>均值</translation>
    </message>
    <message>
        <source>Mean less true value.</source>
        <translation>均值减去真值。</translation>
    </message>
    <message>
        <source>Mean of the experts</source>
        <translation>专家评分的均值</translation>
    </message>
    <message>
        <source>Mean rank</source>
        <translation>平均名次</translation>
    </message>
    <message>
        <source>Mean spectrum of each grade</source>
        <translation>各等级的平均光谱</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>含义</translation>
    </message>
    <message>
        <source>Means over repeats.</source>
        <translation>各次重复的均值。</translation>
    </message>
    <message>
        <source>Measure a sample while grading</source>
        <translation>评级时测量样品</translation>
    </message>
    <message>
        <source>Measure a second, different reference for {name}.</source>
        <translation>请为 {name} 再测量一个不同的标准器。</translation>
    </message>
    <message>
        <source>Measure colour, size, shape and texture</source>
        <translation>测量颜色、大小、形状和纹理</translation>
    </message>
    <message>
        <source>Measure dark</source>
        <translation>测量暗参考</translation>
    </message>
    <message>
        <source>Measure each piece as it is graded</source>
        <translation>评级时同步测量</translation>
    </message>
    <message>
        <source>Measure now (F4)</source>
        <translation>立即测量 (F4)</translation>
    </message>
    <message>
        <source>Measure one pass</source>
        <translation>测量一次</translation>
    </message>
    <message>
        <source>Measure reference</source>
        <translation>测量标准器</translation>
    </message>
    <message>
        <source>Measure the check piece</source>
        <translation>测量核查件</translation>
    </message>
    <message>
        <source>Measure the features</source>
        <translation>评估特征</translation>
    </message>
    <message>
        <source>Measure the passes</source>
        <translation>连续测量</translation>
    </message>
    <message>
        <source>Measure the pictures</source>
        <translation>测量图片</translation>
    </message>
    <message>
        <source>Measure the piece with {name}.</source>
        <translation>请用 {name} 测量物料。</translation>
    </message>
    <message>
        <source>Measure three or more references that bracket the limits between grades.</source>
        <translation>测量三个或更多标准器，其量值应覆盖各等级之间的界限。</translation>
    </message>
    <message>
        <source>Measure white</source>
        <translation>测量白参考</translation>
    </message>
    <message>
        <source>Measure with nothing in place, then a reference above your largest piece.</source>
        <translation>先空载测量，再测量一个大于最大物料的标准器。</translation>
    </message>
    <message>
        <source>Measure zero</source>
        <translation>测量零点</translation>
    </message>
    <message numerus="yes">
        <source>Measured {n} pictures.</source>
        <translation>
            <numerusform>已测量 {n} 张图片。</numerusform>
        </translation>
    </message>
    <message>
        <source>Measuring agreement</source>
        <translation>正在计算一致性</translation>
    </message>
    <message>
        <source>Measuring the features</source>
        <translation>正在评估特征</translation>
    </message>
    <message>
        <source>Measuring the pictures</source>
        <translation>正在测量图片</translation>
    </message>
    <message>
        <source>Median</source>
        <translation>中位数</translation>
    </message>
    <message>
        <source>Median of the experts</source>
        <translation>专家评分的中位数</translation>
    </message>
    <message>
        <source>Merge for analysis</source>
        <translation>合并分析</translation>
    </message>
    <message>
        <source>Merge grades</source>
        <translation>合并等级</translation>
    </message>
    <message>
        <source>Merge station files</source>
        <translation>合并工作站文件</translation>
    </message>
    <message>
        <source>Merge station files…</source>
        <translation>合并工作站文件…</translation>
    </message>
    <message numerus="yes">
        <source>Merge {n} station files</source>
        <translation>
            <numerusform>合并 {n} 个工作站文件</numerusform>
        </translation>
    </message>
    <message>
        <source>Merging</source>
        <translation>正在合并</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Methods of consensus</source>
        <translation>共识方法</translation>
    </message>
    <message>
        <source>Micro average</source>
        <translation>微平均</translation>
    </message>
    <message>
        <source>Mislabelled</source>
        <translation>疑似错标</translation>
    </message>
    <message>
        <source>Misses</source>
        <translation>漏判率</translation>
    </message>
    <message>
        <source>Misses at most, %</source>
        <translation>漏判率上限 (%)</translation>
    </message>
    <message>
        <source>Modbus RTU</source>
        <translation>Modbus RTU</translation>
    </message>
    <message>
        <source>Modbus map</source>
        <translation>Modbus 映射表</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Model&apos;s SHA-256</source>
        <translation>模型的 SHA-256</translation>
    </message>
    <message>
        <source>Model: {model}. {expert}: {right}. Votes: {count}.</source>
        <translation>模型：{model}。{expert}：{right}。票数：{count}。</translation>
    </message>
    <message>
        <source>Models had been tried on this lot before it was locked.</source>
        <translation>此批次在锁定前已用于测试模型。</translation>
    </message>
    <message>
        <source>More grading would hardly help this classifier: the curve has levelled off.</source>
        <translation>评定更多样品对此分类器帮助不大：曲线已趋平。</translation>
    </message>
    <message>
        <source>More grading would probably help: the curve is still rising.</source>
        <translation>评定更多样品可能有帮助：曲线仍在上升。</translation>
    </message>
    <message>
        <source>More than {limit} cells of column “{column}” are no scores of its range, such as “{value}” in row {row}. Check the range and the column&apos;s role.</source>
        <translation>“{column}”列有超过 {limit} 个单元格不是范围内的分数，如第 {row} 行的“{value}”。请检查范围和该列的角色。</translation>
    </message>
    <message>
        <source>Most alike graded samples</source>
        <translation>最相似的已评级样品</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Name one of the project&apos;s sorters: {names}.</source>
        <translation>请指定项目中的一台分选机：{names}。</translation>
    </message>
    <message>
        <source>Name the attributes either in one column or in the headers, not both.</source>
        <translation>属性可在一列中指定，或在表头中指定，两者不能并用。</translation>
    </message>
    <message>
        <source>Name what the gauge measures, with its unit: diameter (mm).</source>
        <translation>请填写量具所测的量及单位，如：直径 (mm)。</translation>
    </message>
    <message>
        <source>Names the sample. Tables are joined on it.</source>
        <translation>用于标识样品。各表格据此关联。</translation>
    </message>
    <message>
        <source>Nearer the top left is better. The dotted line is chance.</source>
        <translation>越靠近左上角越好。虚线为随机水平。</translation>
    </message>
    <message>
        <source>Nearer the top right is better. The dotted line is the grade&apos;s share.</source>
        <translation>越靠近右上角越好。虚线为该等级的占比。</translation>
    </message>
    <message>
        <source>Nearest grade mean</source>
        <translation>最近等级均值</translation>
    </message>
    <message>
        <source>Nearest neighbours</source>
        <translation>最近邻</translation>
    </message>
    <message>
        <source>Neighbours</source>
        <translation>近邻数</translation>
    </message>
    <message>
        <source>Neural network</source>
        <translation>神经网络</translation>
    </message>
    <message>
        <source>New grade</source>
        <translation>新等级</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>新建项目</translation>
    </message>
    <message>
        <source>New project…</source>
        <translation>新建项目…</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一项</translation>
    </message>
    <message>
        <source>Next (→)</source>
        <translation>下一个 (→)</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>No alarm was raised.</source>
        <translation>未发生报警。</translation>
    </message>
    <message>
        <source>No backup was made. {cause}</source>
        <translation>未能备份。{cause}</translation>
    </message>
    <message>
        <source>No backups yet</source>
        <translation>还没有备份</translation>
    </message>
    <message>
        <source>No check piece has verified the adjustment.</source>
        <translation>此次调整未经核查件验证。</translation>
    </message>
    <message>
        <source>No classifier is clearly better than the baseline, so none can question a grade.</source>
        <translation>没有分类器明显优于基线，因此都不足以质疑等级。</translation>
    </message>
    <message>
        <source>No clear drift over time.</source>
        <translation>随时间无明显漂移。</translation>
    </message>
    <message>
        <source>No column is the grade, so the samples start ungraded.</source>
        <translation>没有等级列，样品导入后为未评级。</translation>
    </message>
    <message>
        <source>No column names the lots. Import one as a group or a note.</source>
        <translation>没有注明批次的列。请将其作为分组或备注导入。</translation>
    </message>
    <message>
        <source>No connected device fills a feature.</source>
        <translation>已连接的设备都未对应到特征。</translation>
    </message>
    <message>
        <source>No device has been calibrated yet.</source>
        <translation>还没有校准过任何设备。</translation>
    </message>
    <message>
        <source>No device is connected</source>
        <translation>未连接任何设备</translation>
    </message>
    <message>
        <source>No devices yet</source>
        <translation>还没有设备</translation>
    </message>
    <message>
        <source>No dispute is open.</source>
        <translation>没有待处理的争议。</translation>
    </message>
    <message>
        <source>No disputes</source>
        <translation>没有争议</translation>
    </message>
    <message>
        <source>No expert clearly stands out from the panel.</source>
        <translation>没有专家明显有别于小组整体。</translation>
    </message>
    <message>
        <source>No expert tells any two samples apart.</source>
        <translation>没有专家区分出任何两个样品。</translation>
    </message>
    <message>
        <source>No feature can be spared: {right} right.</source>
        <translation>所有特征都不可少：准确率 {right}。</translation>
    </message>
    <message>
        <source>No feature can be used: each is empty or the same in all samples.</source>
        <translation>没有可用的特征：各特征均为空，或在所有样品中都相同。</translation>
    </message>
    <message>
        <source>No feature in use has an ε.</source>
        <translation>使用中的特征都没有 ε。</translation>
    </message>
    <message>
        <source>No file is named after a sample. Add --add to make new samples.</source>
        <translation>没有以样品命名的文件。加上 --add 可新建样品。</translation>
    </message>
    <message>
        <source>No grade</source>
        <translation>无等级</translation>
    </message>
    <message>
        <source>No grade has the key {key}.</source>
        <translation>没有等级对应按键 {key}。</translation>
    </message>
    <message>
        <source>No grade is worse than “{grade}”, so it needs no limit.</source>
        <translation>没有比“{grade}”更差的等级，因此无需限值。</translation>
    </message>
    <message>
        <source>No grade matches “{text}”.</source>
        <translation>没有与“{text}”匹配的等级。</translation>
    </message>
    <message>
        <source>No graded sample has a reference.</source>
        <translation>已评级的样品都没有参考值。</translation>
    </message>
    <message>
        <source>No graded sample has a value of this feature, so it cannot vote.</source>
        <translation>已评级样品都没有此特征的值，因此它无法投票。</translation>
    </message>
    <message>
        <source>No graded sample votes for it, so this grade is unsupported.</source>
        <translation>没有已评级样品为它投票，因此该等级缺乏支持。</translation>
    </message>
    <message>
        <source>No grades yet</source>
        <translation>还没有等级</translation>
    </message>
    <message>
        <source>No header</source>
        <translation>无表头</translation>
    </message>
    <message>
        <source>No id of the table is in the project, so all its samples are new. The table&apos;s first is {new}; the project&apos;s is {old}.</source>
        <translation>表格中的编号都不在项目中，因此全部是新样品。表格的首个编号是 {new}，项目的是 {old}。</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>不限</translation>
    </message>
    <message>
        <source>No lot has been sorted yet</source>
        <translation>还没有分选过任何批次</translation>
    </message>
    <message>
        <source>No lot has been sorted yet.</source>
        <translation>还没有分选过任何批次。</translation>
    </message>
    <message>
        <source>No matrix was found. Give a row of counts for each true grade, best grade first.</source>
        <translation>未找到矩阵。请按从优到劣的顺序，为每个真实等级给出一行计数。</translation>
    </message>
    <message>
        <source>No more of your votes are needed for now.</source>
        <translation>目前不再需要您投票。</translation>
    </message>
    <message>
        <source>No object has reached a gate.</source>
        <translation>还没有物料到达闸门。</translation>
    </message>
    <message>
        <source>No picture lies in a subfolder, whose name would be its grade.</source>
        <translation>没有图片位于以等级命名的子文件夹中。</translation>
    </message>
    <message>
        <source>No reference, other expert or repeat bears on this expert&apos;s votes.</source>
        <translation>没有参考值、其他专家或重复评定可用来检验该专家的投票。</translation>
    </message>
    <message>
        <source>No row has a grade in both {actual} and {predicted}.</source>
        <translation>没有在 {actual} 和 {predicted} 中都有等级的行。</translation>
    </message>
    <message>
        <source>No sample can go to this bin.</source>
        <translation>没有样品能进入此料箱。</translation>
    </message>
    <message>
        <source>No sample has a grade for “{name}” yet.</source>
        <translation>还没有样品具有“{name}”的等级。</translation>
    </message>
    <message>
        <source>No sample has both votes and a reference.</source>
        <translation>没有同时具有投票和参考值的样品。</translation>
    </message>
    <message>
        <source>No sample has more than one vote, so nothing tells how sure its grade is.</source>
        <translation>所有样品都至多只有一票，无法判断等级的可信程度。</translation>
    </message>
    <message>
        <source>No sample has votes of two experts.</source>
        <translation>没有样品得到两位专家的投票。</translation>
    </message>
    <message>
        <source>No sample in this comparison truly has another grade.</source>
        <translation>此对比中没有样品真正属于其他等级。</translation>
    </message>
    <message>
        <source>No sample in this comparison truly has the grade.</source>
        <translation>此对比中没有样品真正属于该等级。</translation>
    </message>
    <message>
        <source>No sample is in this list.</source>
        <translation>此列表中没有样品。</translation>
    </message>
    <message>
        <source>No sample of the test lot has a grade yet.</source>
        <translation>测试批次的样品都还没有等级。</translation>
    </message>
    <message>
        <source>No samples yet</source>
        <translation>还没有样品</translation>
    </message>
    <message>
        <source>No single grade shows a clear difference.</source>
        <translation>各等级均无明显差异。</translation>
    </message>
    <message>
        <source>No subset has a cost yet</source>
        <translation>子集都还没有成本</translation>
    </message>
    <message>
        <source>No test lot is locked.</source>
        <translation>未锁定测试批次。</translation>
    </message>
    <message>
        <source>No tested sample is “{grade}”, so there is no curve.</source>
        <translation>受测样品中没有“{grade}”，因此没有曲线。</translation>
    </message>
    <message>
        <source>No traffic yet</source>
        <translation>还没有通信数据</translation>
    </message>
    <message>
        <source>No votes yet</source>
        <translation>还没有投票</translation>
    </message>
    <message>
        <source>No votes yet. Add the experts below, or import their votes.</source>
        <translation>还没有投票。请在下方添加专家，或导入专家的投票。</translation>
    </message>
    <message>
        <source>No.</source>
        <translation>序号</translation>
    </message>
    <message>
        <source>Nobody else graded these samples.</source>
        <translation>没有其他人评定过这些样品。</translation>
    </message>
    <message>
        <source>Nobody gave this grade.</source>
        <translation>无人给出此等级。</translation>
    </message>
    <message>
        <source>Nobody has begun.</source>
        <translation>还没有人开始。</translation>
    </message>
    <message>
        <source>Noise, %</source>
        <translation>噪声 (%)</translation>
    </message>
    <message>
        <source>None of its features is left in the project.</source>
        <translation>它所用的特征都已不在项目中。</translation>
    </message>
    <message>
        <source>None was measured, so nothing confirms this version.</source>
        <translation>未测量核查件，因此该版本未经确认。</translation>
    </message>
    <message>
        <source>None: the objects were counted as they were sorted.</source>
        <translation>无：物料在分选时直接计数。</translation>
    </message>
    <message>
        <source>None: these figures use no random numbers.</source>
        <translation>无：这些指标不使用随机数。</translation>
    </message>
    <message>
        <source>Not calibrated: its readings are stored as they come.</source>
        <translation>未校准：读数按原样保存。</translation>
    </message>
    <message>
        <source>Not connected</source>
        <translation>未连接</translation>
    </message>
    <message>
        <source>Not connected. Nothing is opened or sent until you connect.</source>
        <translation>未连接。连接前不会打开端口或发送数据。</translation>
    </message>
    <message>
        <source>Not imported.</source>
        <translation>不导入。</translation>
    </message>
    <message>
        <source>Not in this report</source>
        <translation>本报告未包含的内容</translation>
    </message>
    <message>
        <source>Not listed? Type your name</source>
        <translation>不在列表中？请输入姓名</translation>
    </message>
    <message>
        <source>Not measurable: no reference part is bad.</source>
        <translation>无法测量：参考件中没有不合格件。</translation>
    </message>
    <message>
        <source>Not measurable: no reference part is good.</source>
        <translation>无法测量：参考件中没有合格件。</translation>
    </message>
    <message>
        <source>Not measured now, so the earlier values and their expiry stay: {names}.</source>
        <translation>以下通道本次未测量，沿用原有数值和有效期：{names}。</translation>
    </message>
    <message>
        <source>Not proven.</source>
        <translation>未证实。</translation>
    </message>
    <message>
        <source>Not recognised, but kept: no grade is cut below two samples</source>
        <translation>未识别但保留：每个等级至少保留两个样品</translation>
    </message>
    <message>
        <source>Not recorded</source>
        <translation>未记录</translation>
    </message>
    <message>
        <source>Not sorting. {cause}</source>
        <translation>未在分选。{cause}</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Note (F2)</source>
        <translation>备注 (F2)</translation>
    </message>
    <message>
        <source>Nothing has been measured yet.</source>
        <translation>尚未进行任何测量。</translation>
    </message>
    <message>
        <source>Nothing is left for you to grade here.</source>
        <translation>这里已没有需要您评定的样品。</translation>
    </message>
    <message>
        <source>Nothing is left to run.</source>
        <translation>没有待执行的运行。</translation>
    </message>
    <message>
        <source>Nothing is trained yet</source>
        <translation>尚未训练</translation>
    </message>
    <message>
        <source>Nothing to calibrate yet</source>
        <translation>还没有可校准的设备</translation>
    </message>
    <message>
        <source>Nothing to choose from yet</source>
        <translation>还没有可选的特征</translation>
    </message>
    <message>
        <source>Nothing to compare yet</source>
        <translation>还没有可比较的数据</translation>
    </message>
    <message>
        <source>Nothing to compare: a value is missing, or the level is new.</source>
        <translation>无法比较：数值缺失，或类别取值是新的。</translation>
    </message>
    <message>
        <source>Nothing to grade yet</source>
        <translation>还没有可评级的样品</translation>
    </message>
    <message>
        <source>Nothing to learn from yet</source>
        <translation>还没有可供学习的数据</translation>
    </message>
    <message>
        <source>Nothing was imported. Add --skip-bad to import the others.</source>
        <translation>未导入任何内容。加上 --skip-bad 可导入其余图片。</translation>
    </message>
    <message>
        <source>Nothing will learn from it, in any tab. Runs made so far go out of date.</source>
        <translation>任何选项卡都不会用它学习。已有的运行将变为过时。</translation>
    </message>
    <message>
        <source>Nothing would be left to train on: every sample is in this lot, or shares a group with one that is.</source>
        <translation>将没有样品可供训练：所有样品都在此批次中，或与其中的样品同组。</translation>
    </message>
    <message>
        <source>Now</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Now feeding: {grade}</source>
        <translation>当前进料：{grade}</translation>
    </message>
    <message>
        <source>Now, with an ε for each grade: {share}</source>
        <translation>当前（各等级分设 ε）：{share}</translation>
    </message>
    <message>
        <source>Numbers an expert&apos;s repeats of one sample.</source>
        <translation>专家对同一样品重复评定的序号。</translation>
    </message>
    <message>
        <source>Object</source>
        <translation>物料</translation>
    </message>
    <message>
        <source>Objects</source>
        <translation>物料数</translation>
    </message>
    <message>
        <source>Objects a second</source>
        <translation>每秒件数</translation>
    </message>
    <message>
        <source>Objects by bin</source>
        <translation>各料箱的物料数</translation>
    </message>
    <message>
        <source>Of {pieces} pieces, graded wrongly: {wrong}; not graded: {ungraded}; not in the bin that was decided: {misrouted}.</source>
        <translation>共 {pieces} 件，判错：{wrong}；未判级：{ungraded}；未进入指定料箱：{misrouted}。</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>偏移</translation>
    </message>
    <message>
        <source>On a large table, this bounds the time and the size of the model.</source>
        <translation>表格较大时，可限制耗时和模型大小。</translation>
    </message>
    <message>
        <source>On its own, “{name}” separates the grades best.</source>
        <translation>单独来看，“{name}”最能区分等级。</translation>
    </message>
    <message numerus="yes">
        <source>On {n} different parts.</source>
        <translation>
            <numerusform>基于 {n} 个不同的零件。</numerusform>
        </translation>
    </message>
    <message>
        <source>One JSON object on each line, with a number for each channel. Nothing is sent.</source>
        <translation>每行一个 JSON 对象，每个通道一个数值。不向设备发送数据。</translation>
    </message>
    <message>
        <source>One classifier for each pair of grades; a rule joins their answers.</source>
        <translation>每对等级各一个分类器；再按规则汇总结果。</translation>
    </message>
    <message>
        <source>One is made every ten minutes while you change a project.</source>
        <translation>修改项目期间，每十分钟备份一次。</translation>
    </message>
    <message>
        <source>One line for each piece</source>
        <translation>每件发送一行</translation>
    </message>
    <message>
        <source>One of these grades had no training sample.</source>
        <translation>其中一个等级没有训练样品。</translation>
    </message>
    <message>
        <source>One versus one</source>
        <translation>一对一</translation>
    </message>
    <message>
        <source>Only forward search can weigh costs.</source>
        <translation>只有前向搜索能权衡成本。</translation>
    </message>
    <message>
        <source>Only numbers have one.</source>
        <translation>只有数值特征才有 ε。</translation>
    </message>
    <message>
        <source>Only one column can be the {role}, not both {first} and {second}.</source>
        <translation>只能有一列作为{role}，不能同时是 {first} 和 {second}。</translation>
    </message>
    <message>
        <source>Only one grade occurs, so agreement cannot be told from chance.</source>
        <translation>只出现一个等级，无法区分真正一致与偶然一致。</translation>
    </message>
    <message>
        <source>Only the baseline has a rank so far.</source>
        <translation>目前只有基线有排名。</translation>
    </message>
    <message>
        <source>Only the experts with the most votes are shown.</source>
        <translation>仅显示投票最多的专家。</translation>
    </message>
    <message>
        <source>Only the learned consensus can use features.</source>
        <translation>只有学习法共识才能使用特征。</translation>
    </message>
    <message>
        <source>Only the locked test lot has grades, so nothing is left to train on.</source>
        <translation>只有锁定的测试批次有等级，没有样品可供训练。</translation>
    </message>
    <message>
        <source>Only the rated consensus of grades can count the whole panel.</source>
        <translation>只有等级的加权共识才能按全体专家计算。</translation>
    </message>
    <message>
        <source>Only the selected</source>
        <translation>仅显示已选</translation>
    </message>
    <message numerus="yes">
        <source>Only {n} samples can be repeated.</source>
        <translation>
            <numerusform>只有 {n} 个样品可重复。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Only {n} samples outside the round have a reference grade.</source>
        <translation>
            <numerusform>本轮之外只有 {n} 个样品有参考等级。</numerusform>
        </translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open ({count})</source>
        <translation>待处理 ({count})</translation>
    </message>
    <message>
        <source>Open a model</source>
        <translation>打开模型</translation>
    </message>
    <message>
        <source>Open a model file…</source>
        <translation>打开模型文件…</translation>
    </message>
    <message>
        <source>Open a project</source>
        <translation>打开项目</translation>
    </message>
    <message>
        <source>Open a project…</source>
        <translation>打开项目…</translation>
    </message>
    <message>
        <source>Opening {file}</source>
        <translation>正在打开 {file}</translation>
    </message>
    <message>
        <source>Operator</source>
        <translation>操作员</translation>
    </message>
    <message>
        <source>Optimistic: tuned by hand on these samples</source>
        <translation>偏乐观：已在这些样品上手动调优</translation>
    </message>
    <message>
        <source>Options…</source>
        <translation>选项…</translation>
    </message>
    <message>
        <source>Or a table of its predictions</source>
        <translation>或其预测结果表</translation>
    </message>
    <message>
        <source>Or try an example</source>
        <translation>或试用示例</translation>
    </message>
    <message>
        <source>Out of date</source>
        <translation>已过时</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Outside ±{tolerance}</source>
        <translation>超出 ±{tolerance}</translation>
    </message>
    <message>
        <source>Overall</source>
        <translation>总体</translation>
    </message>
    <message>
        <source>Overview</source>
        <translation>总览</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>PDF 文档</translation>
    </message>
    <message>
        <source>PNG picture</source>
        <translation>PNG 图片</translation>
    </message>
    <message>
        <source>Page {page} of {pages}</source>
        <translation>第 {page} 页，共 {pages} 页</translation>
    </message>
    <message>
        <source>Paired test</source>
        <translation>配对检验</translation>
    </message>
    <message>
        <source>Pairs</source>
        <translation>等级对</translation>
    </message>
    <message>
        <source>Pairs that share few samples are paler.</source>
        <translation>共同样品较少的专家对颜色较浅。</translation>
    </message>
    <message>
        <source>Pairwise</source>
        <translation>成对</translation>
    </message>
    <message>
        <source>Pairwise averages depend on the order of the grades and are not accuracies.</source>
        <translation>成对平均值取决于等级顺序，并不是准确率。</translation>
    </message>
    <message>
        <source>Pairwise macro</source>
        <translation>成对宏平均</translation>
    </message>
    <message>
        <source>Pairwise micro</source>
        <translation>成对微平均</translation>
    </message>
    <message>
        <source>Pairwise purity</source>
        <translation>成对纯度</translation>
    </message>
    <message>
        <source>Pairwise purity, lowest first</source>
        <translation>成对纯度，从低到高</translation>
    </message>
    <message>
        <source>Pairwise recall</source>
        <translation>成对召回率</translation>
    </message>
    <message>
        <source>Pairwise: all pairs in a grade</source>
        <translation>成对：等级内所有样品对</translation>
    </message>
    <message>
        <source>Panel agreement</source>
        <translation>小组一致性</translation>
    </message>
    <message>
        <source>Part</source>
        <translation>分项</translation>
    </message>
    <message>
        <source>Parts</source>
        <translation>零件数</translation>
    </message>
    <message>
        <source>Parts of the total</source>
        <translation>总分的分项</translation>
    </message>
    <message>
        <source>Parts on which all votes match</source>
        <translation>所有投票都相符的零件</translation>
    </message>
    <message>
        <source>Pass</source>
        <translation>通过</translation>
    </message>
    <message>
        <source>Pass one piece {count} times, at the speed of production.</source>
        <translation>以生产速度让同一件物料通过 {count} 次。</translation>
    </message>
    <message>
        <source>Passes</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Pause the feed, press “Check piece”, and pass it. It goes to the safe gate.</source>
        <translation>请暂停进料，点击“核查件”后放入核查件。它将被送往安全闸门。</translation>
    </message>
    <message>
        <source>Per second</source>
        <translation>每秒件数</translation>
    </message>
    <message>
        <source>Perfect</source>
        <translation>完全区分</translation>
    </message>
    <message>
        <source>Pick your name to grade the chosen samples again.</source>
        <translation>请选择您的姓名，复评所选样品。</translation>
    </message>
    <message>
        <source>Pick your name. You go on where you stopped, and see nobody else&apos;s votes.</source>
        <translation>请选择您的姓名。您将从上次停下的位置继续，且看不到他人的投票。</translation>
    </message>
    <message>
        <source>Picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Pictures</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>Plan a round</source>
        <translation>安排轮次</translation>
    </message>
    <message>
        <source>Plan the round</source>
        <translation>安排本轮</translation>
    </message>
    <message>
        <source>Planning</source>
        <translation>正在安排</translation>
    </message>
    <message>
        <source>Plug in a balance, a sensor board, a PLC, a caliper or a sorter.</source>
        <translation>请接入天平、传感器板、PLC、卡尺或分选机。</translation>
    </message>
    <message>
        <source>Point</source>
        <translation>点</translation>
    </message>
    <message>
        <source>Pooled: the same for all grades</source>
        <translation>合并：所有等级相同</translation>
    </message>
    <message>
        <source>Port</source>
        <translation>端口</translation>
    </message>
    <message>
        <source>Potential functions</source>
        <translation>势函数</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>Precision (purity), %</source>
        <translation>精确率，即纯度 (%)</translation>
    </message>
    <message>
        <source>Precision and recall</source>
        <translation>精确率与召回率</translation>
    </message>
    <message>
        <source>Precision, or purity: TP / (TP + FP)</source>
        <translation>精确率，即纯度：TP / (TP + FP)</translation>
    </message>
    <message>
        <source>Prepare</source>
        <translation>准备</translation>
    </message>
    <message>
        <source>Preparing the model and the sorter…</source>
        <translation>正在准备模型和分选机…</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一项</translation>
    </message>
    <message>
        <source>Price</source>
        <translation>价格</translation>
    </message>
    <message>
        <source>Program version</source>
        <translation>程序版本</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Project file</source>
        <translation>项目文件</translation>
    </message>
    <message>
        <source>Project {project} · Made {time}</source>
        <translation>项目 {project} · 生成于 {time}</translation>
    </message>
    <message>
        <source>Projects that you open will be listed here.</source>
        <translation>您打开过的项目将列在这里。</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>协议</translation>
    </message>
    <message>
        <source>Pulse (ms)</source>
        <translation>脉冲 (ms)</translation>
    </message>
    <message>
        <source>Pulse the coil</source>
        <translation>点动线圈</translation>
    </message>
    <message>
        <source>Purity</source>
        <translation>纯度</translation>
    </message>
    <message>
        <source>Purity, %</source>
        <translation>纯度 (%)</translation>
    </message>
    <message>
        <source>Put the piece on {name}.</source>
        <translation>请将物料放到 {name} 上。</translation>
    </message>
    <message>
        <source>Quadratic kappa</source>
        <translation>二次 kappa</translation>
    </message>
    <message>
        <source>Qualify the sorter with pieces of known grade.</source>
        <translation>用已知等级的物料验证分选机。</translation>
    </message>
    <message>
        <source>Quality</source>
        <translation>品质</translation>
    </message>
    <message>
        <source>ROC</source>
        <translation>ROC</translation>
    </message>
    <message>
        <source>RTS/CTS handshake</source>
        <translation>RTS/CTS 握手</translation>
    </message>
    <message>
        <source>Random forest</source>
        <translation>随机森林</translation>
    </message>
    <message>
        <source>Random search (A3)</source>
        <translation>随机搜索 (A3)</translation>
    </message>
    <message>
        <source>Ranges are 95% intervals.</source>
        <translation>所示范围为 95% 区间。</translation>
    </message>
    <message>
        <source>Rank</source>
        <translation>名次</translation>
    </message>
    <message>
        <source>Rank by</source>
        <translation>排名依据</translation>
    </message>
    <message>
        <source>Ranking (A1)</source>
        <translation>排序法 (A1)</translation>
    </message>
    <message>
        <source>Ranks need two attributes compared alike. Tick “For all attributes” and compare.</source>
        <translation>排名需要以相同方式比较两个属性。请勾选“所有属性”后再比较。</translation>
    </message>
    <message>
        <source>Ranks over attributes</source>
        <translation>各属性上的名次</translation>
    </message>
    <message>
        <source>Rate {expert}</source>
        <translation>设置 {expert} 的权重</translation>
    </message>
    <message>
        <source>Rated</source>
        <translation>加权法</translation>
    </message>
    <message>
        <source>Rated, whole panel</source>
        <translation>加权法（全体专家）</translation>
    </message>
    <message>
        <source>Rating</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Rating the experts</source>
        <translation>正在计算专家权重</translation>
    </message>
    <message>
        <source>Ratio weights need at most {n} values, none negative.</source>
        <translation>比率权重最多支持 {n} 个值，且不能为负。</translation>
    </message>
    <message>
        <source>Raw agreement</source>
        <translation>原始一致率</translation>
    </message>
    <message>
        <source>Re-inspect</source>
        <translation>复检</translation>
    </message>
    <message>
        <source>Read as</source>
        <translation>读作</translation>
    </message>
    <message>
        <source>Read sheet {sheet}, and not {others}.</source>
        <translation>已读取工作表 {sheet}，未读取 {others}。</translation>
    </message>
    <message>
        <source>Reading options</source>
        <translation>读取选项</translation>
    </message>
    <message>
        <source>Reading the pictures</source>
        <translation>正在读取图片</translation>
    </message>
    <message>
        <source>Reading the values</source>
        <translation>正在读取数值</translation>
    </message>
    <message>
        <source>Reading {file}</source>
        <translation>正在读取 {file}</translation>
    </message>
    <message>
        <source>Reading {file}…</source>
        <translation>正在读取 {file}…</translation>
    </message>
    <message>
        <source>Readings to average</source>
        <translation>取平均的读数个数</translation>
    </message>
    <message>
        <source>Reads the registers and coils of the map, ten times a second.</source>
        <translation>读取映射表中的寄存器和线圈，每秒十次。</translation>
    </message>
    <message>
        <source>Ready to capture.</source>
        <translation>可以采集。</translation>
    </message>
    <message>
        <source>Ready to measure.</source>
        <translation>可以测量。</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>Recall, %</source>
        <translation>召回率 (%)</translation>
    </message>
    <message>
        <source>Recent projects</source>
        <translation>最近的项目</translation>
    </message>
    <message>
        <source>Recognised</source>
        <translation>已识别</translation>
    </message>
    <message>
        <source>Recommended</source>
        <translation>推荐</translation>
    </message>
    <message>
        <source>Recommended size</source>
        <translation>推荐大小</translation>
    </message>
    <message numerus="yes">
        <source>Recommended: {n} features. Choosing subset and size inside folds scores {accuracy}.</source>
        <translation>
            <numerusform>推荐 {n} 个特征。在各折内选择子集及其大小，准确率为 {accuracy}。</numerusform>
        </translation>
    </message>
    <message>
        <source>Record traffic</source>
        <translation>录制通信</translation>
    </message>
    <message>
        <source>Recorded traffic</source>
        <translation>通信录制文件</translation>
    </message>
    <message>
        <source>Recording to {file} has stopped: {reason}.</source>
        <translation>已停止录制到 {file}：{reason}。</translation>
    </message>
    <message>
        <source>Record…</source>
        <translation>录制…</translation>
    </message>
    <message>
        <source>Reference</source>
        <translation>参考值</translation>
    </message>
    <message>
        <source>Reference, or else the others&apos; verdict</source>
        <translation>参考值或其他专家的结论</translation>
    </message>
    <message>
        <source>References</source>
        <translation>标准器</translation>
    </message>
    <message>
        <source>References: {ids}</source>
        <translation>标准器：{ids}</translation>
    </message>
    <message>
        <source>Refused</source>
        <translation>已拒绝</translation>
    </message>
    <message>
        <source>Regrade</source>
        <translation>复评</translation>
    </message>
    <message numerus="yes">
        <source>Regrade {n} samples</source>
        <translation>
            <numerusform>复评 {n} 个样品</numerusform>
        </translation>
    </message>
    <message>
        <source>Regrading {number}</source>
        <translation>复评 {number}</translation>
    </message>
    <message>
        <source>Reject</source>
        <translation>等外品</translation>
    </message>
    <message>
        <source>Remark</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Remarks</source>
        <translation>说明</translation>
    </message>
    <message>
        <source>Remarks on the pictures</source>
        <translation>关于图片的说明</translation>
    </message>
    <message>
        <source>Remarks on the table</source>
        <translation>关于表格的说明</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove the attribute {name}</source>
        <translation>移除属性 {name}</translation>
    </message>
    <message>
        <source>Remove the device {name}</source>
        <translation>移除设备 {name}</translation>
    </message>
    <message>
        <source>Remove the expert</source>
        <translation>移除专家</translation>
    </message>
    <message>
        <source>Remove the expert {name}</source>
        <translation>移除专家 {name}</translation>
    </message>
    <message>
        <source>Remove the line</source>
        <translation>移除此行</translation>
    </message>
    <message>
        <source>Removed</source>
        <translation>已移除</translation>
    </message>
    <message>
        <source>Removed the attribute {name}.</source>
        <translation>已移除属性 {name}。</translation>
    </message>
    <message>
        <source>Removed {name}.</source>
        <translation>已移除 {name}。</translation>
    </message>
    <message>
        <source>Removing samples</source>
        <translation>正在移除样品</translation>
    </message>
    <message>
        <source>Rename a sample to {id}</source>
        <translation>将样品重命名为 {id}</translation>
    </message>
    <message>
        <source>Rename an attribute to {name}</source>
        <translation>将属性重命名为 {name}</translation>
    </message>
    <message>
        <source>Rename an expert to {name}</source>
        <translation>将专家重命名为 {name}</translation>
    </message>
    <message>
        <source>Renamed a repeated column {old} to {new}.</source>
        <translation>已将重名列 {old} 重命名为 {new}。</translation>
    </message>
    <message>
        <source>Reopen the round</source>
        <translation>重开本轮</translation>
    </message>
    <message>
        <source>Repeat</source>
        <translation>重复样</translation>
    </message>
    <message>
        <source>Repeatability</source>
        <translation>重复性</translation>
    </message>
    <message numerus="yes">
        <source>Repeated {n} merged cells in each of the rows that they span.</source>
        <translation>
            <numerusform>已将 {n} 个合并单元格的值填入其跨越的每一行。</numerusform>
        </translation>
    </message>
    <message>
        <source>Repeats</source>
        <translation>重复</translation>
    </message>
    <message numerus="yes">
        <source>Repeats their own grade {share} of the time, on {n} samples.</source>
        <translation>
            <numerusform>在 {n} 个样品上，重复评定的一致率为 {share}。</numerusform>
        </translation>
    </message>
    <message>
        <source>Replace stored pictures and grades</source>
        <translation>替换已存的图片和等级</translation>
    </message>
    <message>
        <source>Replace them</source>
        <translation>替换</translation>
    </message>
    <message numerus="yes">
        <source>Replace {n} stored values</source>
        <translation>
            <numerusform>替换 {n} 个已存的值</numerusform>
        </translation>
    </message>
    <message>
        <source>Replaced</source>
        <translation>已替换</translation>
    </message>
    <message>
        <source>Replay a recording</source>
        <translation>回放录制</translation>
    </message>
    <message>
        <source>Replay a recording…</source>
        <translation>回放录制…</translation>
    </message>
    <message>
        <source>Replay of {file}</source>
        <translation>{file} 的回放</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>报告…</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>重置</translation>
    </message>
    <message>
        <source>Reset all</source>
        <translation>全部重置</translation>
    </message>
    <message>
        <source>Reset all ε</source>
        <translation>重置全部 ε</translation>
    </message>
    <message>
        <source>Reset ε of “{feature}”</source>
        <translation>重置“{feature}”的 ε</translation>
    </message>
    <message>
        <source>Restore</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>恢复备份</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>恢复备份…</translation>
    </message>
    <message>
        <source>Restore defaults</source>
        <translation>恢复默认值</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Reverse</source>
        <translation>反转</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>复核</translation>
    </message>
    <message>
        <source>Rig</source>
        <translation>台架</translation>
    </message>
    <message>
        <source>Role</source>
        <translation>角色</translation>
    </message>
    <message>
        <source>Role of the selected columns</source>
        <translation>所选列的角色</translation>
    </message>
    <message>
        <source>Roll back to this version</source>
        <translation>回退到此版本</translation>
    </message>
    <message>
        <source>Root-mean-square distance to the members</source>
        <translation>到各成员的均方根距离</translation>
    </message>
    <message>
        <source>Round</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>第 {number} 轮</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>轮次</translation>
    </message>
    <message>
        <source>Rounds and stations…</source>
        <translation>轮次与工作站…</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Row {row} has a grade, but column {column} is blank. Fill it in.</source>
        <translation>第 {row} 行有等级，但 {column} 列为空。请填写。</translation>
    </message>
    <message>
        <source>Row {row} has no id in column {column}. Fill it in, or remove the row.</source>
        <translation>第 {row} 行的 {column} 列没有编号。请填写或删除该行。</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: number the trials 1, 2, 3 and so on.</source>
        <translation>第 {row} 行，{column} 列：试次请按 1、2、3 依次编号。</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: {expert} gave sample {sample} {value}.</source>
        <translation>第 {row} 行，{column} 列：{expert} 将样品 {sample} 评为 {value}。</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: {value} is infinite. Correct or clear the cell.</source>
        <translation>第 {row} 行，{column} 列：{value} 是无穷大。请更正或清空该单元格。</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: {value} is not a number. Correct or clear the cell.</source>
        <translation>第 {row} 行，{column} 列：{value} 不是数字。请更正或清空该单元格。</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: {value} is not in the unit of the other cells. Use one unit in a column.</source>
        <translation>第 {row} 行，{column} 列：{value} 的单位与其他单元格不同。同一列请使用同一单位。</translation>
    </message>
    <message>
        <source>Rows {first} and {second} both have the id {id}, but differ in {column}.</source>
        <translation>第 {first} 行和第 {second} 行的编号都是 {id}，但 {column} 不同。</translation>
    </message>
    <message>
        <source>Rows {first} and {second} hold different votes of {expert} for sample {id} in trial {trial}. Remove one, or give it another trial.</source>
        <translation>第 {first} 行和第 {second} 行中，{expert} 在试次 {trial} 对样品 {id} 的投票不同。请删除其一，或改为其他试次。</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Ruled ({count})</source>
        <translation>已裁定 ({count})</translation>
    </message>
    <message>
        <source>Ruling</source>
        <translation>裁定</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>运行</translation>
    </message>
    <message>
        <source>Run again</source>
        <translation>重新运行</translation>
    </message>
    <message>
        <source>Running the two stages…</source>
        <translation>正在进行两阶段清洗…</translation>
    </message>
    <message>
        <source>Runs each method in turn, and overlays them.</source>
        <translation>依次运行各方法，并叠加显示。</translation>
    </message>
    <message>
        <source>SIMULATED</source>
        <translation>【模拟】</translation>
    </message>
    <message>
        <source>SIMULATED. {state}</source>
        <translation>【模拟】{state}</translation>
    </message>
    <message>
        <source>SIMULATED: {sentence}</source>
        <translation>【模拟】{sentence}</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>SVG 矢量图</translation>
    </message>
    <message>
        <source>Sample</source>
        <translation>样品</translation>
    </message>
    <message>
        <source>Sample id</source>
        <translation>样品编号</translation>
    </message>
    <message>
        <source>Sample id or caliper reading</source>
        <translation>样品编号或卡尺读数</translation>
    </message>
    <message>
        <source>Sample weights must be finite and not negative.</source>
        <translation>样品权重必须是有限的非负数。</translation>
    </message>
    <message>
        <source>Sample {id} gets its own grade, “{given}”.</source>
        <translation>样品 {id} 被预测为其自身等级“{given}”。</translation>
    </message>
    <message>
        <source>Sample {id} gets “{given}”, not its own “{own}”.</source>
        <translation>样品 {id} 被预测为“{given}”，而非其自身等级“{own}”。</translation>
    </message>
    <message>
        <source>Sample {id} gets “{given}”.</source>
        <translation>样品 {id} 被预测为“{given}”。</translation>
    </message>
    <message>
        <source>Sample {id} has no measurements, so it gets no grade.</source>
        <translation>样品 {id} 没有测量值，无法判级。</translation>
    </message>
    <message>
        <source>Sample {id} is locked away for testing, so it stays unseen.</source>
        <translation>样品 {id} 已锁定用于测试，不予显示。</translation>
    </message>
    <message>
        <source>Sample {id}: {state}</source>
        <translation>样品 {id}：{state}</translation>
    </message>
    <message>
        <source>Samples</source>
        <translation>样品</translation>
    </message>
    <message>
        <source>Samples accepted, likeliest first, %</source>
        <translation>按可能性从高到低接收的样品 (%)</translation>
    </message>
    <message>
        <source>Samples by grade</source>
        <translation>各等级的样品数</translation>
    </message>
    <message>
        <source>Samples by score</source>
        <translation>样品的分数分布</translation>
    </message>
    <message>
        <source>Samples listed</source>
        <translation>列出的样品</translation>
    </message>
    <message>
        <source>Samples of each grade of “{name}”, by the consensus</source>
        <translation>“{name}”各等级的样品数（按共识）</translation>
    </message>
    <message>
        <source>Samples of each grade of “{name}”, by the reference</source>
        <translation>“{name}”各等级的样品数（按参考值）</translation>
    </message>
    <message>
        <source>Samples of one group were kept in the same fold.</source>
        <translation>同组样品已分在同一折。</translation>
    </message>
    <message>
        <source>Samples on which they differ</source>
        <translation>预测不同的样品</translation>
    </message>
    <message>
        <source>Samples that get a wrong grade</source>
        <translation>被错分的样品</translation>
    </message>
    <message>
        <source>Samples that would change</source>
        <translation>将改变的样品</translation>
    </message>
    <message>
        <source>Samples whose grade would be another than now.</source>
        <translation>等级将与现在不同的样品。</translation>
    </message>
    <message>
        <source>Samples with a ruling</source>
        <translation>已裁定的样品</translation>
    </message>
    <message>
        <source>Samples: {count} ({row} of the row, {column} of the column)</source>
        <translation>样品数：{count}（占本行 {row}，占本列 {column}）</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>保存副本</translation>
    </message>
    <message>
        <source>Save model</source>
        <translation>保存模型</translation>
    </message>
    <message>
        <source>Save model…</source>
        <translation>保存模型…</translation>
    </message>
    <message>
        <source>Save picture</source>
        <translation>保存图片</translation>
    </message>
    <message>
        <source>Save picture…</source>
        <translation>保存图片…</translation>
    </message>
    <message>
        <source>Save the reference firmware</source>
        <translation>保存参考固件</translation>
    </message>
    <message>
        <source>Save the reference firmware…</source>
        <translation>保存参考固件…</translation>
    </message>
    <message>
        <source>Saved for {code}: {answer}</source>
        <translation>已保存 {code}：{answer}</translation>
    </message>
    <message>
        <source>Saved {file}.</source>
        <translation>已保存 {file}。</translation>
    </message>
    <message>
        <source>Say which attribute the reference is for: {names}.</source>
        <translation>请指明参考值对应的属性：{names}。</translation>
    </message>
    <message>
        <source>Say which grade is best.</source>
        <translation>请指明哪个等级最好。</translation>
    </message>
    <message>
        <source>Say which scores are best.</source>
        <translation>请指明高分好还是低分好。</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>标度</translation>
    </message>
    <message>
        <source>Scale…</source>
        <translation>标度…</translation>
    </message>
    <message>
        <source>Scaling</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>Scan or type a code (F9)</source>
        <translation>扫描或输入编码 (F9)</translation>
    </message>
    <message>
        <source>Scan or type an id</source>
        <translation>扫描或输入编号</translation>
    </message>
    <message>
        <source>Score</source>
        <translation>评分</translation>
    </message>
    <message>
        <source>Score against</source>
        <translation>评估基准</translation>
    </message>
    <message>
        <source>Score another system</source>
        <translation>评估其他系统</translation>
    </message>
    <message>
        <source>Score another system…</source>
        <translation>评估其他系统…</translation>
    </message>
    <message>
        <source>Scores</source>
        <translation>分数</translation>
    </message>
    <message>
        <source>Scores from {low} to {high}, cut into: {grades}</source>
        <translation>分数 {low} 至 {high}，划分为：{grades}</translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation>正在评估</translation>
    </message>
    <message>
        <source>Scoring the experts</source>
        <translation>正在评估专家</translation>
    </message>
    <message>
        <source>Scoring the pairs</source>
        <translation>正在评估各等级对</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search again</source>
        <translation>重新搜索</translation>
    </message>
    <message>
        <source>Search by cost</source>
        <translation>按成本搜索</translation>
    </message>
    <message>
        <source>Search for better values of every ε that is not locked</source>
        <translation>为所有未锁定的 ε 搜索更好的值</translation>
    </message>
    <message>
        <source>Search for features</source>
        <translation>搜索特征</translation>
    </message>
    <message>
        <source>Searches</source>
        <translation>搜索记录</translation>
    </message>
    <message>
        <source>Searching: {search}</source>
        <translation>正在搜索：{search}</translation>
    </message>
    <message>
        <source>Second</source>
        <translation>后者</translation>
    </message>
    <message>
        <source>Second matrix</source>
        <translation>后者的矩阵</translation>
    </message>
    <message>
        <source>Seed</source>
        <translation>随机种子</translation>
    </message>
    <message>
        <source>Select another method to see which samples it would change.</source>
        <translation>选择其他方法，可查看哪些样品会改变。</translation>
    </message>
    <message>
        <source>Select the method to work this out.</source>
        <translation>选中该方法即可计算。</translation>
    </message>
    <message>
        <source>Select the samples first.</source>
        <translation>请先选择样品。</translation>
    </message>
    <message>
        <source>Select two or more neighbouring grades to merge.</source>
        <translation>请选择两个或更多相邻的等级进行合并。</translation>
    </message>
    <message>
        <source>Selected</source>
        <translation>已选</translation>
    </message>
    <message>
        <source>Selected ({count})</source>
        <translation>已选 ({count})</translation>
    </message>
    <message>
        <source>Selected samples</source>
        <translation>所选样品</translation>
    </message>
    <message>
        <source>Semicolon</source>
        <translation>分号</translation>
    </message>
    <message>
        <source>Send to regrading</source>
        <translation>送去复评</translation>
    </message>
    <message>
        <source>Separation of each channel</source>
        <translation>各通道的可分性</translation>
    </message>
    <message>
        <source>Separation Φ</source>
        <translation>可分性 Φ</translation>
    </message>
    <message>
        <source>Separation Φ: the squared differences between the grades&apos; means, over the variances within the grades, both summed over the features.</source>
        <translation>可分性 Φ：各等级均值之差的平方除以等级内方差，两者均对各特征求和。</translation>
    </message>
    <message>
        <source>Separator</source>
        <translation>分隔符</translation>
    </message>
    <message>
        <source>Serial settings</source>
        <translation>串口设置</translation>
    </message>
    <message>
        <source>Served</source>
        <translation>已呈送</translation>
    </message>
    <message>
        <source>Serving sheet</source>
        <translation>呈样单</translation>
    </message>
    <message>
        <source>Serving sheet: {expert}</source>
        <translation>呈样单：{expert}</translation>
    </message>
    <message>
        <source>Serving sheet…</source>
        <translation>呈样单…</translation>
    </message>
    <message>
        <source>Set by hand</source>
        <translation>手动设置</translation>
    </message>
    <message>
        <source>Set the delay</source>
        <translation>设置延时</translation>
    </message>
    <message>
        <source>Set up {name}</source>
        <translation>设置 {name}</translation>
    </message>
    <message>
        <source>Set ε of “{feature}”</source>
        <translation>设置“{feature}”的 ε</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Settings ({count})</source>
        <translation>设置 ({count})</translation>
    </message>
    <message>
        <source>Settle a conflict</source>
        <translation>解决冲突</translation>
    </message>
    <message>
        <source>Settle the votes in conflict under: {names}.</source>
        <translation>请在以下属性中解决投票冲突：{names}。</translation>
    </message>
    <message>
        <source>Settled.</source>
        <translation>已解决。</translation>
    </message>
    <message>
        <source>Several points</source>
        <translation>多点</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>占比</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Show all</source>
        <translation>显示全部</translation>
    </message>
    <message>
        <source>Show in Samples</source>
        <translation>在“样品”中显示</translation>
    </message>
    <message>
        <source>Show its matrix</source>
        <translation>查看矩阵</translation>
    </message>
    <message>
        <source>Show the model&apos;s misses</source>
        <translation>查看模型错分的样品</translation>
    </message>
    <message>
        <source>Show the sample</source>
        <translation>查看样品</translation>
    </message>
    <message>
        <source>Show the samples</source>
        <translation>查看样品</translation>
    </message>
    <message>
        <source>Show where they differ</source>
        <translation>查看分歧</translation>
    </message>
    <message>
        <source>Shown in the table</source>
        <translation>表中显示</translation>
    </message>
    <message>
        <source>Shrinkage</source>
        <translation>收缩系数</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排对比</translation>
    </message>
    <message>
        <source>Simulate it, without hardware</source>
        <translation>模拟此设备，无需硬件</translation>
    </message>
    <message>
        <source>Simulated</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Simulated apple sorter</source>
        <translation>模拟苹果分选机</translation>
    </message>
    <message>
        <source>Simulated data</source>
        <translation>模拟数据</translation>
    </message>
    <message>
        <source>Simulated expert {letter}</source>
        <translation>模拟专家 {letter}</translation>
    </message>
    <message>
        <source>Simulated sorter</source>
        <translation>模拟分选机</translation>
    </message>
    <message>
        <source>Simulation</source>
        <translation>模拟</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>大小</translation>
    </message>
    <message>
        <source>Size of the stored copies</source>
        <translation>所存副本的尺寸</translation>
    </message>
    <message>
        <source>Size, MB</source>
        <translation>大小 (MB)</translation>
    </message>
    <message>
        <source>Small trees, each correcting those before it. Strong on large tables.</source>
        <translation>由小树逐棵修正前面的误差。擅长处理大表格。</translation>
    </message>
    <message>
        <source>Something went wrong: {cause}. What was saved is safe.</source>
        <translation>出错了：{cause}。已保存的内容不受影响。</translation>
    </message>
    <message>
        <source>Sort</source>
        <translation>分选</translation>
    </message>
    <message>
        <source>Sort by this column</source>
        <translation>按此列排序</translation>
    </message>
    <message>
        <source>Sorted within the limits</source>
        <translation>按限值分选的结果</translation>
    </message>
    <message>
        <source>Sorter</source>
        <translation>分选机</translation>
    </message>
    <message>
        <source>Sorter (GradeStudio&apos;s protocol)</source>
        <translation>分选机（GradeStudio 协议）</translation>
    </message>
    <message>
        <source>Sorting and filtering</source>
        <translation>正在排序和筛选</translation>
    </message>
    <message>
        <source>Sorting failed and has stopped: {cause}.</source>
        <translation>分选出错并已停止：{cause}。</translation>
    </message>
    <message>
        <source>Sorting needs a trained model</source>
        <translation>分选需要已训练的模型</translation>
    </message>
    <message>
        <source>Sorting on {sorter}. The log is {file}</source>
        <translation>正在 {sorter} 上分选。日志为 {file}</translation>
    </message>
    <message>
        <source>Sorting the table would change these thresholds, and so the model.</source>
        <translation>对表格排序会改变这些阈值，进而改变模型。</translation>
    </message>
    <message>
        <source>Sound, but paler, smaller, uneven or plainly blemished.</source>
        <translation>果实完好，但色浅、个小、果形不正或有明显缺陷。</translation>
    </message>
    <message>
        <source>Spaces</source>
        <translation>空格</translation>
    </message>
    <message>
        <source>Span</source>
        <translation>量程</translation>
    </message>
    <message>
        <source>Spectrum</source>
        <translation>光谱</translation>
    </message>
    <message>
        <source>Speed (m/s)</source>
        <translation>速度 (m/s)</translation>
    </message>
    <message>
        <source>Split</source>
        <translation>拆分</translation>
    </message>
    <message>
        <source>Split a merged grade</source>
        <translation>拆分已合并的等级</translation>
    </message>
    <message>
        <source>Squares are the experts, each on their own samples.</source>
        <translation>方块表示专家，各自基于其所评样品。</translation>
    </message>
    <message>
        <source>Stage 1: dropping features</source>
        <translation>阶段 1：剔除特征</translation>
    </message>
    <message>
        <source>Stage 2: cleaning the reference sample</source>
        <translation>阶段 2：清洗参考样品集</translation>
    </message>
    <message>
        <source>Standard deviation</source>
        <translation>标准差</translation>
    </message>
    <message>
        <source>Standard deviations</source>
        <translation>标准差倍数</translation>
    </message>
    <message>
        <source>Start a new project</source>
        <translation>新建项目</translation>
    </message>
    <message>
        <source>Start the lot {name}</source>
        <translation>开始批次 {name}</translation>
    </message>
    <message>
        <source>Started</source>
        <translation>开始时间</translation>
    </message>
    <message>
        <source>Starting ε</source>
        <translation>初始 ε</translation>
    </message>
    <message>
        <source>Starts the sorter and reads its objects. All go to the safe gate until you arm it.</source>
        <translation>启动分选机并读取物料数据。启用闸门前，所有物料都送往安全闸门。</translation>
    </message>
    <message>
        <source>Starts with all features and removes the one that is missed least.</source>
        <translation>从全部特征开始，每次去掉影响最小的一个。</translation>
    </message>
    <message>
        <source>State</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Station files</source>
        <translation>工作站文件</translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation>统计量</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>统计量</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>步长</translation>
    </message>
    <message>
        <source>Still saving. That answer was not taken.</source>
        <translation>仍在保存，刚才的答案未被记录。</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Stop (F12)</source>
        <translation>停止 (F12)</translation>
    </message>
    <message>
        <source>Stop recording</source>
        <translation>停止录制</translation>
    </message>
    <message>
        <source>Stop waiting</source>
        <translation>停止等待</translation>
    </message>
    <message>
        <source>Stopped by the operator.</source>
        <translation>已由操作员停止。</translation>
    </message>
    <message numerus="yes">
        <source>Stored {id}. The project has {n} samples.</source>
        <translation>
            <numerusform>已保存 {id}。项目现有 {n} 个样品。</numerusform>
        </translation>
    </message>
    <message>
        <source>Storing</source>
        <translation>正在保存</translation>
    </message>
    <message>
        <source>Stricter by {size} grades.</source>
        <translation>偏严格 {size} 级。</translation>
    </message>
    <message>
        <source>Stricter by {size} points.</source>
        <translation>偏严格 {size} 分。</translation>
    </message>
    <message>
        <source>Strictness</source>
        <translation>严格度</translation>
    </message>
    <message>
        <source>Subset size</source>
        <translation>子集大小</translation>
    </message>
    <message>
        <source>Subset: {names}</source>
        <translation>子集：{names}</translation>
    </message>
    <message>
        <source>Subsets</source>
        <translation>子集</translation>
    </message>
    <message>
        <source>Subsets were compared on a draw of {size} samples, then scored on all.</source>
        <translation>先在抽取的 {size} 个样品上比较子集，再在全部样品上评估。</translation>
    </message>
    <message>
        <source>Subtract the mean spectrum</source>
        <translation>减去平均光谱</translation>
    </message>
    <message>
        <source>Such as “Bench balance”</source>
        <translation>如“台式天平”</translation>
    </message>
    <message>
        <source>Such as: mass (g), size (mm)</source>
        <translation>如：质量 (g), 尺寸 (mm)</translation>
    </message>
    <message>
        <source>Support vector machine</source>
        <translation>支持向量机</translation>
    </message>
    <message>
        <source>Switch all features on, and reset every ε that is not locked</source>
        <translation>启用所有特征，并重置所有未锁定的 ε</translation>
    </message>
    <message>
        <source>Switch “{feature}” on or off</source>
        <translation>启用或关闭“{feature}”</translation>
    </message>
    <message>
        <source>Switches it on and off again. Keep hands clear.</source>
        <translation>接通后随即断开。请勿将手靠近。</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>制表符</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Tables</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>Tabs</source>
        <translation>选项卡</translation>
    </message>
    <message>
        <source>Take the grades either from one column or from a column for each expert, not both.</source>
        <translation>等级可取自单独一列，或每位专家各一列，两者不能并用。</translation>
    </message>
    <message>
        <source>Takes the features that separate the grades best, each on its own.</source>
        <translation>选取单独区分等级效果最好的特征。</translation>
    </message>
    <message>
        <source>Test by lot</source>
        <translation>按批次测试</translation>
    </message>
    <message>
        <source>Test in random folds</source>
        <translation>随机分折测试</translation>
    </message>
    <message>
        <source>Test lot</source>
        <translation>测试批次</translation>
    </message>
    <message>
        <source>Test lot {number}</source>
        <translation>测试批次 {number}</translation>
    </message>
    <message>
        <source>Test on a locked lot</source>
        <translation>在锁定批次上测试</translation>
    </message>
    <message>
        <source>Test-fire the gate</source>
        <translation>闸门试动作</translation>
    </message>
    <message>
        <source>Test-fired</source>
        <translation>已试动作</translation>
    </message>
    <message>
        <source>Testing by lot needs graded samples of two lots in “{name}”.</source>
        <translation>按批次测试需要“{name}”中有两个批次的已评级样品。</translation>
    </message>
    <message>
        <source>That is no longer part of the project.</source>
        <translation>该内容已不在项目中。</translation>
    </message>
    <message>
        <source>That is too much for the clipboard.</source>
        <translation>内容过多，无法放入剪贴板。</translation>
    </message>
    <message>
        <source>That needs samples with different scores.</source>
        <translation>这需要分数不同的样品。</translation>
    </message>
    <message>
        <source>That sample is no longer part of the project.</source>
        <translation>该样品已不在项目中。</translation>
    </message>
    <message>
        <source>That was all. Hand this station file back to the leader.</source>
        <translation>已全部完成。请将此工作站文件交还组长。</translation>
    </message>
    <message>
        <source>That would lose votes that experts have given since.</source>
        <translation>这会丢失专家此后投出的票。</translation>
    </message>
    <message>
        <source>The 95% interval.</source>
        <translation>95% 区间。</translation>
    </message>
    <message>
        <source>The PDF file could not be written.</source>
        <translation>无法写入 PDF 文件。</translation>
    </message>
    <message>
        <source>The accuracy by which the search compared its subsets. It is optimistic, because the same samples chose them.</source>
        <translation>搜索时用于比较子集的准确率。子集由同一批样品选出，因此偏乐观。</translation>
    </message>
    <message>
        <source>The address of {name} must be from 0 to 65535.</source>
        <translation>{name} 的地址必须在 0 至 65535 之间。</translation>
    </message>
    <message>
        <source>The area under ROC. Chance is 0.5.</source>
        <translation>ROC 曲线下面积。随机水平为 0.5。</translation>
    </message>
    <message>
        <source>The average vote, weighted by the ratings.</source>
        <translation>按专家权重加权的投票平均值。</translation>
    </message>
    <message>
        <source>The best features, each on its own</source>
        <translation>单独来看最好的特征</translation>
    </message>
    <message numerus="yes">
        <source>The best short list has {n} features: {right} right, but all {total} give {full}.</source>
        <translation>
            <numerusform>最佳精简子集有 {n} 个特征：准确率 {right}，但用全部 {total} 个可达 {full}。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The best so far is {n} features: {right} right, against {full} with all {total}.</source>
        <translation>
            <numerusform>目前最好的是 {n} 个特征：准确率 {right}，用全部 {total} 个为 {full}。</numerusform>
        </translation>
    </message>
    <message>
        <source>The best subset costs {cost} and gives {right}.</source>
        <translation>最佳子集的成本为 {cost}，准确率为 {right}。</translation>
    </message>
    <message>
        <source>The bin is empty.</source>
        <translation>料箱为空。</translation>
    </message>
    <message>
        <source>The bins were counted by hand.</source>
        <translation>各料箱经人工清点。</translation>
    </message>
    <message>
        <source>The bytes make no sense at {settings}, so the baud rate or the parity is probably wrong. Look them up in the device&apos;s menu, and set the same under “Serial settings”.</source>
        <translation>在 {settings} 下无法解析收到的字节，波特率或校验位可能有误。请在设备菜单中查看，并在“串口设置”中设为相同的值。</translation>
    </message>
    <message>
        <source>The calculation stopped unexpectedly, perhaps for lack of memory.</source>
        <translation>计算意外中止，可能是内存不足。</translation>
    </message>
    <message>
        <source>The calibration of {name} has expired. A check piece that passes renews it.</source>
        <translation>{name} 的校准已到期。核查件通过即可续期。</translation>
    </message>
    <message>
        <source>The caliper types here</source>
        <translation>卡尺读数将输入此处</translation>
    </message>
    <message>
        <source>The channel “{channel}” has no unit, but the model learned “{feature}” in {expected}.</source>
        <translation>通道“{channel}”没有单位，而模型学习“{feature}”时用的是 {expected}。</translation>
    </message>
    <message>
        <source>The channel “{channel}” is in {unit}, but the model learned “{feature}” in {expected}.</source>
        <translation>通道“{channel}”的单位是 {unit}，而模型学习“{feature}”时用的是 {expected}。</translation>
    </message>
    <message>
        <source>The chart shows</source>
        <translation>图中显示</translation>
    </message>
    <message>
        <source>The check piece is outside its tolerance on {name}. Adjust that channel, or measure the piece again.</source>
        <translation>核查件在 {name} 上超差。请调整该通道，或重新测量核查件。</translation>
    </message>
    <message>
        <source>The check piece reads out of control: {channels}. Calibrate the sorter.</source>
        <translation>核查件读数失控：{channels}。请校准分选机。</translation>
    </message>
    <message>
        <source>The classifier that judges the subsets</source>
        <translation>用于评判子集的分类器</translation>
    </message>
    <message>
        <source>The classifier&apos;s settings</source>
        <translation>分类器设置</translation>
    </message>
    <message>
        <source>The classifiers keep their order more than chance would (Friedman&apos;s test, {p}), if the attributes are unrelated.</source>
        <translation>若各属性互不相关，分类器名次的稳定程度高于随机水平（Friedman 检验，{p}）。</translation>
    </message>
    <message>
        <source>The column names do not line up with the counts. Separate the cells with tabs.</source>
        <translation>列名与计数未对齐。请用制表符分隔单元格。</translation>
    </message>
    <message>
        <source>The column {name} holds something else. Choose another name.</source>
        <translation>{name} 列已存有其他内容。请换一个名称。</translation>
    </message>
    <message>
        <source>The column “{name}” holds an infinite value.</source>
        <translation>“{name}”列含有无穷大的值。</translation>
    </message>
    <message>
        <source>The column “{name}” holds text where numbers belong.</source>
        <translation>“{name}”列应为数字，却含有文本。</translation>
    </message>
    <message>
        <source>The column “{name}” is in {unit}, but the model learned it in {expected}.</source>
        <translation>“{name}”列的单位是 {unit}，而模型学习时用的是 {expected}。</translation>
    </message>
    <message>
        <source>The columns were put in the order of the rows.</source>
        <translation>已按行的顺序排列各列。</translation>
    </message>
    <message>
        <source>The commonest grade is “{grade}”, with {count} of {total} samples.</source>
        <translation>最常见的等级是“{grade}”，在 {total} 个样品中占 {count} 个。</translation>
    </message>
    <message>
        <source>The connection failed: {cause}</source>
        <translation>连接失败：{cause}</translation>
    </message>
    <message>
        <source>The counts of a confusion matrix must be numbers, zero or more.</source>
        <translation>混淆矩阵的计数必须是非负数。</translation>
    </message>
    <message>
        <source>The counts under {name} are not the sums of the others.</source>
        <translation>{name} 下的计数不等于其余计数之和。</translation>
    </message>
    <message>
        <source>The darker the cell, the higher the kappa.</source>
        <translation>单元格颜色越深，kappa 越高。</translation>
    </message>
    <message>
        <source>The data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>The data have changed since this comparison.</source>
        <translation>此次比较后，数据已更改。</translation>
    </message>
    <message>
        <source>The data have changed since this run was trained.</source>
        <translation>此运行训练后，数据已更改。</translation>
    </message>
    <message>
        <source>The data have changed since this search began.</source>
        <translation>此搜索开始后，数据已更改。</translation>
    </message>
    <message>
        <source>The decimal mark must be a point or a comma.</source>
        <translation>小数点符号必须是点或逗号。</translation>
    </message>
    <message>
        <source>The delay is the distance from the sensor, divided by the belt&apos;s speed, less the actuator&apos;s lag. Keep hands clear: a test moves the gate.</source>
        <translation>延时等于到传感器的距离除以带速，再减去执行器滞后。测试时闸门会动作，请勿将手靠近。</translation>
    </message>
    <message>
        <source>The device changed its channels or its unit. Measure again.</source>
        <translation>设备的通道或单位已改变。请重新测量。</translation>
    </message>
    <message>
        <source>The device does not answer.</source>
        <translation>设备无响应。</translation>
    </message>
    <message>
        <source>The device has changed its unit. Set it back, or start again.</source>
        <translation>设备的单位已改变。请改回原单位，或重新开始。</translation>
    </message>
    <message>
        <source>The device has changed. Measure {name} as well.</source>
        <translation>设备已变更。请同时测量 {name}。</translation>
    </message>
    <message>
        <source>The device has stopped reading. Check its power and the handshake, then connect again.</source>
        <translation>设备已停止接收数据。请检查电源和握手设置后重新连接。</translation>
    </message>
    <message>
        <source>The device is not connected.</source>
        <translation>设备未连接。</translation>
    </message>
    <message>
        <source>The device seems to send: {names}.</source>
        <translation>设备似乎在发送：{names}。</translation>
    </message>
    <message>
        <source>The device sends</source>
        <translation>发送方式</translation>
    </message>
    <message>
        <source>The device sends lines that this protocol does not understand. Look at them under “Traffic”, and check the protocol and the channels.</source>
        <translation>此协议无法解析设备发送的数据行。请在“通信”中查看，并检查协议和通道。</translation>
    </message>
    <message>
        <source>The device sends nothing at {settings}. Check its power, the cable, the baud rate and, on Modbus, the device id.</source>
        <translation>在 {settings} 下未收到设备的数据。请检查电源、线缆和波特率；Modbus 设备还须检查站号。</translation>
    </message>
    <message>
        <source>The device sends nothing. Check the port and the sorter&apos;s power.</source>
        <translation>设备未发送任何数据。请检查端口和分选机电源。</translation>
    </message>
    <message>
        <source>The device was unplugged. Check the cable, then connect again.</source>
        <translation>设备已被拔出。请检查线缆后重新连接。</translation>
    </message>
    <message>
        <source>The expert is ahead</source>
        <translation>专家领先</translation>
    </message>
    <message>
        <source>The experts&apos; mean or median, which is cut into the grade.</source>
        <translation>专家评分的均值或中位数，据此划分等级。</translation>
    </message>
    <message>
        <source>The features in use on which it votes for this sample</source>
        <translation>它在哪些使用中的特征上为此样品投票</translation>
    </message>
    <message>
        <source>The features must be measured before they can be searched.</source>
        <translation>须先评估特征，才能搜索。</translation>
    </message>
    <message>
        <source>The first {count} channels are plotted.</source>
        <translation>图中仅绘出前 {count} 个通道。</translation>
    </message>
    <message numerus="yes">
        <source>The first {shown} of {n} rows are shown.</source>
        <translation>
            <numerusform>共 {n} 行，显示前 {shown} 行。</numerusform>
        </translation>
    </message>
    <message>
        <source>The formula applied to the summed counts of all comparisons.</source>
        <translation>将所有对比的计数相加后代入公式。</translation>
    </message>
    <message numerus="yes">
        <source>The gates were not armed for {n} objects, which went to the safe gate.</source>
        <translation>
            <numerusform>{n} 件物料通过时闸门未启用，已送往安全闸门。</numerusform>
        </translation>
    </message>
    <message>
        <source>The grade given in this row.</source>
        <translation>本行给出的等级。</translation>
    </message>
    <message>
        <source>The grade that wins the most pairs.</source>
        <translation>两两对比中获胜最多的等级。</translation>
    </message>
    <message>
        <source>The grade whose mean is nearest, allowing for its spread. Simple and fast.</source>
        <translation>考虑离散程度后，取均值最近的等级。简单快速。</translation>
    </message>
    <message>
        <source>The grade whose worst defeat is the mildest.</source>
        <translation>最差一次落败程度最轻的等级。</translation>
    </message>
    <message>
        <source>The grade with the largest sum of confidences.</source>
        <translation>置信度之和最大的等级。</translation>
    </message>
    <message>
        <source>The grade&apos;s share of the scores. It is no probability.</source>
        <translation>该等级在总得分中的占比，并非概率。</translation>
    </message>
    <message>
        <source>The grades differ most in “{feature}”.</source>
        <translation>各等级在“{feature}”上差异最大。</translation>
    </message>
    <message>
        <source>The grades given by the expert whom the header names.</source>
        <translation>表头所指专家给出的等级。</translation>
    </message>
    <message>
        <source>The grades have an order, best first</source>
        <translation>等级有顺序，从优到劣</translation>
    </message>
    <message>
        <source>The grades have no order.</source>
        <translation>等级没有顺序。</translation>
    </message>
    <message>
        <source>The grades of a scale must be finite and all different.</source>
        <translation>标度中的等级必须是有限值且互不相同。</translation>
    </message>
    <message>
        <source>The grades of “{name}” have no order, so they have no median or mean.</source>
        <translation>“{name}”的等级没有顺序，因此没有中位数或均值。</translation>
    </message>
    <message>
        <source>The header is one cell short, so the first column has no name.</source>
        <translation>表头少一个单元格，因此第一列没有名称。</translation>
    </message>
    <message>
        <source>The highest</source>
        <translation>高分好</translation>
    </message>
    <message>
        <source>The highest is best</source>
        <translation>越高越好</translation>
    </message>
    <message>
        <source>The ids of weights and tiles</source>
        <translation>砝码和标准板的编号</translation>
    </message>
    <message>
        <source>The incoming mix adds up to {total}, not 100%.</source>
        <translation>来料构成合计为 {total}，不是 100%。</translation>
    </message>
    <message>
        <source>The incoming mix holds “{grade}”, but no sample has that grade.</source>
        <translation>来料构成中含有“{grade}”，但没有该等级的样品。</translation>
    </message>
    <message>
        <source>The known grade of the pieces that are being fed</source>
        <translation>当前进料的已知等级</translation>
    </message>
    <message>
        <source>The known true grade.</source>
        <translation>已知的真实等级。</translation>
    </message>
    <message>
        <source>The larger it is, the more the nearest samples alone decide.</source>
        <translation>值越大，结果越取决于最近的样品。</translation>
    </message>
    <message>
        <source>The largest {shown} of {total}</source>
        <translation>共 {total} 项，显示最大的 {shown} 项</translation>
    </message>
    <message>
        <source>The last doubling, from {half} to {whole} training samples, is the guide; the next usually brings less.</source>
        <translation>以最近一次翻倍（训练样品从 {half} 增至 {whole}）为依据；下一次翻倍的收益通常更小。</translation>
    </message>
    <message>
        <source>The last piece is still on {name}.</source>
        <translation>上一件物料仍在 {name} 上。</translation>
    </message>
    <message>
        <source>The leader</source>
        <translation>领先者</translation>
    </message>
    <message>
        <source>The leading model on this expert&apos;s samples, against the same truth.</source>
        <translation>领先模型在该专家所评样品上的表现，对照相同真值。</translation>
    </message>
    <message>
        <source>The limit of “{grade}” must lie above 0 and below 100%.</source>
        <translation>“{grade}”的限值必须大于 0 且小于 100%。</translation>
    </message>
    <message>
        <source>The limits cannot be applied.</source>
        <translation>无法应用这些限值。</translation>
    </message>
    <message>
        <source>The locked test lot was left out.</source>
        <translation>已排除锁定的测试批次。</translation>
    </message>
    <message>
        <source>The log odds of being right, less those of chance. The panel&apos;s mean is 1.</source>
        <translation>判对的对数几率减去随机判对的对数几率。小组均值为 1。</translation>
    </message>
    <message>
        <source>The lowest</source>
        <translation>低分好</translation>
    </message>
    <message>
        <source>The lowest is best</source>
        <translation>越低越好</translation>
    </message>
    <message>
        <source>The lowest score must lie below the highest, and the step must fit between them.</source>
        <translation>最低分必须低于最高分，且步长不能超过两者之差。</translation>
    </message>
    <message>
        <source>The matrix is {rows} by {columns}, but needs a row and a column for each grade.</source>
        <translation>矩阵为 {rows} 行 {columns} 列，但每个等级须各占一行一列。</translation>
    </message>
    <message>
        <source>The mean of the grades&apos; recalls: a rare grade counts as much.</source>
        <translation>各等级召回率的均值：稀有等级同等重要。</translation>
    </message>
    <message>
        <source>The mean over the whole lot.</source>
        <translation>整个批次的平均值。</translation>
    </message>
    <message>
        <source>The mean recall of the grades that occur.</source>
        <translation>实际出现的各等级的平均召回率。</translation>
    </message>
    <message>
        <source>The mean squared error of the probability. Lower is better.</source>
        <translation>概率的均方误差。越低越好。</translation>
    </message>
    <message>
        <source>The middle vote, weighted by the ratings.</source>
        <translation>按专家权重加权后居中的一票。</translation>
    </message>
    <message>
        <source>The model has no limits, so there is no verdict. Set them in Matrix.</source>
        <translation>模型没有限值，因此没有结论。请在“矩阵”中设置。</translation>
    </message>
    <message>
        <source>The model is ahead</source>
        <translation>模型领先</translation>
    </message>
    <message>
        <source>The model is damaged: its parts do not fit together. Train it again.</source>
        <translation>模型已损坏：各部分互不匹配。请重新训练。</translation>
    </message>
    <message>
        <source>The model is still being opened.</source>
        <translation>模型仍在打开中。</translation>
    </message>
    <message>
        <source>The model needs a table with {count} features.</source>
        <translation>模型需要含 {count} 个特征的表格。</translation>
    </message>
    <message>
        <source>The model needs {names}, which pictures do not yield. Give it a table.</source>
        <translation>模型需要 {names}，而图片无法提供。请改用表格。</translation>
    </message>
    <message>
        <source>The model needs “{feature}”, and the sorter&apos;s channels are {channels}.</source>
        <translation>模型需要“{feature}”，而分选机的通道是 {channels}。</translation>
    </message>
    <message>
        <source>The model&apos;s share of right answers less the expert&apos;s, in points, on the same samples and truth. * marks a clear difference. A cell opens the samples that only the expert had right.</source>
        <translation>在相同样品和真值下，模型正确率减去专家正确率，单位为百分点。* 表示差异显著。点击单元格可查看仅专家判对的样品。</translation>
    </message>
    <message numerus="yes">
        <source>The models learned the consensus; all are scored against the reference on {n} samples that they had not seen.</source>
        <translation>
            <numerusform>各模型学习的是共识；均在 {n} 个未见过的样品上对照参考值评估。</numerusform>
        </translation>
    </message>
    <message>
        <source>The most alike samples vote; one with a surer grade attracts from farther.</source>
        <translation>由最相似的样品投票；等级越确定的样品，作用距离越远。</translation>
    </message>
    <message>
        <source>The name “{name}” is already in use.</source>
        <translation>名称“{name}”已被使用。</translation>
    </message>
    <message numerus="yes">
        <source>The newest {n} are shown.</source>
        <translation>
            <numerusform>显示最新的 {n} 条。</numerusform>
        </translation>
    </message>
    <message>
        <source>The next object is the calibration&apos;s check piece.</source>
        <translation>下一件物料是校准所用的核查件。</translation>
    </message>
    <message>
        <source>The number of independent samples must be above zero.</source>
        <translation>独立样品数必须大于零。</translation>
    </message>
    <message>
        <source>The order leaves out {grades}. Name every grade in it.</source>
        <translation>顺序中遗漏了 {grades}。请列出所有等级。</translation>
    </message>
    <message>
        <source>The order names {grade} twice.</source>
        <translation>顺序中 {grade} 出现了两次。</translation>
    </message>
    <message>
        <source>The order names {grade}, which is no grade.</source>
        <translation>顺序中的 {grade} 不是等级。</translation>
    </message>
    <message>
        <source>The order of grades lacks {grades}, found in column {column}.</source>
        <translation>等级顺序中缺少 {column} 列出现的 {grades}。</translation>
    </message>
    <message>
        <source>The order of {attribute}</source>
        <translation>{attribute} 的顺序</translation>
    </message>
    <message>
        <source>The ordered scale of {attribute} has no place for {grades}. Give the order of all grades, best first.</source>
        <translation>{attribute} 的有序标度中没有 {grades} 的位置。请从优到劣给出所有等级的顺序。</translation>
    </message>
    <message>
        <source>The other scores run from {low} to {high}.</source>
        <translation>其他分数的范围是 {low} 至 {high}。</translation>
    </message>
    <message>
        <source>The others&apos; verdict</source>
        <translation>其他专家的结论</translation>
    </message>
    <message>
        <source>The panel&apos;s consensus</source>
        <translation>小组共识</translation>
    </message>
    <message>
        <source>The pasted text</source>
        <translation>粘贴的文本</translation>
    </message>
    <message>
        <source>The piece reaches the gate before it can move. Slow the belt down.</source>
        <translation>闸门来不及动作，物料就已到达。请降低传送带速度。</translation>
    </message>
    <message>
        <source>The project already holds all of this table.</source>
        <translation>项目已包含此表格的全部内容。</translation>
    </message>
    <message>
        <source>The project has adopted another consensus: {rule}.</source>
        <translation>项目采用的是另一种共识：{rule}。</translation>
    </message>
    <message>
        <source>The project has no column “{name}”.</source>
        <translation>项目中没有“{name}”列。</translation>
    </message>
    <message>
        <source>The project has no grades yet. Import a table that has some.</source>
        <translation>项目中还没有等级。请导入含有等级的表格。</translation>
    </message>
    <message>
        <source>The project has no pictures to measure.</source>
        <translation>项目中没有可测量的图片。</translation>
    </message>
    <message>
        <source>The project has no results to report yet.</source>
        <translation>项目还没有可报告的结果。</translation>
    </message>
    <message>
        <source>The project has no sorter. Add one in the Rig tab.</source>
        <translation>项目中没有分选机。请在“台架”选项卡中添加。</translation>
    </message>
    <message>
        <source>The project has {column} as a number. Delete it there to import it as a category.</source>
        <translation>项目中的 {column} 是数值。要作为类别导入，请先在项目中删除它。</translation>
    </message>
    <message>
        <source>The project has {name} as grades, not as scores.</source>
        <translation>项目中的 {name} 是等级，不是分数。</translation>
    </message>
    <message>
        <source>The project is damaged: {cause}.</source>
        <translation>项目已损坏：{cause}。</translation>
    </message>
    <message>
        <source>The published rule, after its two stages</source>
        <translation>经两阶段清洗的原版规则</translation>
    </message>
    <message>
        <source>The rating of {expert}</source>
        <translation>{expert} 的权重</translation>
    </message>
    <message>
        <source>The rating of {expert} must be 0 or more.</source>
        <translation>{expert} 的权重不能小于 0。</translation>
    </message>
    <message>
        <source>The recording has ended.</source>
        <translation>录制内容已结束。</translation>
    </message>
    <message>
        <source>The reference is “{grade}”.</source>
        <translation>参考值为“{grade}”。</translation>
    </message>
    <message>
        <source>The reference of sample {id}</source>
        <translation>样品 {id} 的参考值</translation>
    </message>
    <message>
        <source>The reference {value} is not a number.</source>
        <translation>参考值 {value} 不是数字。</translation>
    </message>
    <message>
        <source>The row loses</source>
        <translation>本行负</translation>
    </message>
    <message>
        <source>The row wins</source>
        <translation>本行胜</translation>
    </message>
    <message>
        <source>The rows differ in length: row 1 has {first} cells, row {row} has {found}.</source>
        <translation>各行长度不同：第 1 行有 {first} 个单元格，第 {row} 行有 {found} 个。</translation>
    </message>
    <message>
        <source>The ruling is “{grade}”.</source>
        <translation>裁定为“{grade}”。</translation>
    </message>
    <message>
        <source>The runs are not scored</source>
        <translation>运行未经评估</translation>
    </message>
    <message>
        <source>The same for every sample</source>
        <translation>所有样品相同</translation>
    </message>
    <message>
        <source>The sample keeps its picture</source>
        <translation>样品保留原图片</translation>
    </message>
    <message>
        <source>The samples&apos; mean votes do not differ.</source>
        <translation>各样品的投票均值没有差异。</translation>
    </message>
    <message>
        <source>The scale has changed since this run. Train again to keep the limits.</source>
        <translation>此运行之后标度已更改。请重新训练以满足限值。</translation>
    </message>
    <message>
        <source>The scores run from {low} to {high}.</source>
        <translation>分数范围是 {low} 至 {high}。</translation>
    </message>
    <message>
        <source>The scores tie, so the larger grade wins.</source>
        <translation>得分相同，样品较多的等级胜出。</translation>
    </message>
    <message>
        <source>The search decides on the selected features</source>
        <translation>所选特征的取舍由搜索决定</translation>
    </message>
    <message>
        <source>The search is deleted.</source>
        <translation>搜索已删除。</translation>
    </message>
    <message>
        <source>The search stops at {size} features by default.</source>
        <translation>默认搜索到 {size} 个特征为止。</translation>
    </message>
    <message>
        <source>The selected samples, or all of the list if none is selected.</source>
        <translation>所选样品；未选择时为列表中的全部样品。</translation>
    </message>
    <message>
        <source>The sensors&apos; standard deviation, against the apples&apos; own.</source>
        <translation>传感器的标准差，相对于苹果自身的标准差。</translation>
    </message>
    <message>
        <source>The separator must be one character, such as a comma or a tab.</source>
        <translation>分隔符必须是单个字符，如逗号或制表符。</translation>
    </message>
    <message>
        <source>The setting {name} is wrong: {cause}.</source>
        <translation>设置项 {name} 有误：{cause}。</translation>
    </message>
    <message>
        <source>The setting {name} must be a number from {low} to {high}.</source>
        <translation>设置项 {name} 必须是 {low} 至 {high} 的数。</translation>
    </message>
    <message>
        <source>The setting {name} must be a whole number from {low} to {high}.</source>
        <translation>设置项 {name} 必须是 {low} 至 {high} 的整数。</translation>
    </message>
    <message>
        <source>The setting {name} must be one of: {choices}.</source>
        <translation>设置项 {name} 必须是以下之一：{choices}。</translation>
    </message>
    <message>
        <source>The setting {name} must be true or false.</source>
        <translation>设置项 {name} 必须是 true 或 false。</translation>
    </message>
    <message>
        <source>The share of a sample&apos;s pairs of votes that agree.</source>
        <translation>同一样品的各对投票中，相互一致的比例。</translation>
    </message>
    <message>
        <source>The share of all that comes in that goes to this bin.</source>
        <translation>进入此料箱的物料占全部来料的比例。</translation>
    </message>
    <message>
        <source>The share of the samples with a reference that get their reference grade.</source>
        <translation>有参考值的样品中，得到其参考等级的比例。</translation>
    </message>
    <message>
        <source>The share of the variance that is due to the samples. First index: 1 if each sample has experts of its own, 2 if strictness counts as disagreement, 3 if it does not. Second index: 1 for one vote, k for the panel&apos;s mean.</source>
        <translation>样品差异在总方差中的占比。第一个下标：1 表示各样品由不同专家评定，2 表示宽严差异计为不一致，3 表示不计。第二个下标：1 表示单票，k 表示小组均值。</translation>
    </message>
    <message>
        <source>The share of this grade&apos;s samples that vote for the sample</source>
        <translation>此等级的样品中，为该样品投票的比例</translation>
    </message>
    <message>
        <source>The smallest size within one standard error of the best.</source>
        <translation>与最佳结果相差不超过一个标准误的最小子集大小。</translation>
    </message>
    <message>
        <source>The sorter did not answer the command {name}.</source>
        <translation>分选机未响应命令 {name}。</translation>
    </message>
    <message>
        <source>The sorter does not start. Check that it can receive.</source>
        <translation>分选机未启动。请检查它能否接收数据。</translation>
    </message>
    <message>
        <source>The sorter has no such gate, or cannot keep that timing.</source>
        <translation>分选机没有该闸门，或无法满足该时序。</translation>
    </message>
    <message>
        <source>The sorter is running. Stop it first.</source>
        <translation>分选机正在运行。请先停止。</translation>
    </message>
    <message numerus="yes">
        <source>The sorter never said where {n} objects went. Inspect the bins.</source>
        <translation>
            <numerusform>分选机未上报 {n} 件物料的去向。请检查料箱。</numerusform>
        </translation>
    </message>
    <message>
        <source>The sorter refused the command {name}: {cause}.</source>
        <translation>分选机拒绝了命令 {name}：{cause}。</translation>
    </message>
    <message numerus="yes">
        <source>The sorter sent {n} objects to other gates than it was told.</source>
        <translation>
            <numerusform>分选机未按指令，将 {n} 件物料送往了其他闸门。</numerusform>
        </translation>
    </message>
    <message>
        <source>The sorter speaks version {theirs} of the protocol, and GradeStudio {ours}.</source>
        <translation>分选机的协议版本为 {theirs}，而 GradeStudio 的为 {ours}。</translation>
    </message>
    <message>
        <source>The sorter was reset in mid-run. Check its power.</source>
        <translation>分选机在运行中被复位。请检查电源。</translation>
    </message>
    <message>
        <source>The sorter&apos;s calibration has no check piece.</source>
        <translation>分选机的校准中没有核查件。</translation>
    </message>
    <message>
        <source>The spread is rough with under {count} passes.</source>
        <translation>测量少于 {count} 次时，离散程度的估计较粗略。</translation>
    </message>
    <message>
        <source>The subfolders&apos; names are grades</source>
        <translation>以子文件夹名称作为等级</translation>
    </message>
    <message>
        <source>The subsets that beat every cheaper one.</source>
        <translation>优于所有更便宜子集的子集。</translation>
    </message>
    <message>
        <source>The system&apos;s language</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>The table has no column “{name}”.</source>
        <translation>表格中没有“{name}”列。</translation>
    </message>
    <message>
        <source>The table has no row {row} to correct.</source>
        <translation>表格中没有可更正的第 {row} 行。</translation>
    </message>
    <message>
        <source>The table has several columns “{name}”.</source>
        <translation>表格中有多个“{name}”列。</translation>
    </message>
    <message>
        <source>The table holds no grade for {attribute}.</source>
        <translation>表格中没有 {attribute} 的等级。</translation>
    </message>
    <message>
        <source>The table needs the columns {names}.</source>
        <translation>表格须含以下列：{names}。</translation>
    </message>
    <message>
        <source>The table shows</source>
        <translation>表中显示</translation>
    </message>
    <message>
        <source>The table&apos;s first rows</source>
        <translation>表格的前几行</translation>
    </message>
    <message>
        <source>The text cannot be read as a matrix.</source>
        <translation>无法将此文本读作矩阵。</translation>
    </message>
    <message>
        <source>The ticked classifiers are tested on the same unseen samples, beside the baseline and your experts.</source>
        <translation>勾选的分类器将在同一批未见过的样品上测试，并与基线和您的专家对比。</translation>
    </message>
    <message>
        <source>The totals were left out.</source>
        <translation>已跳过合计。</translation>
    </message>
    <message>
        <source>The translations were made by a language model.</source>
        <translation>译文由语言模型生成。</translation>
    </message>
    <message>
        <source>The true value is the gain times the device&apos;s reading, plus the offset.</source>
        <translation>真值等于增益乘以设备读数，再加上偏移。</translation>
    </message>
    <message>
        <source>The two columns share no grade. Check that they name grades alike.</source>
        <translation>两列没有共同的等级。请检查等级名称是否一致。</translation>
    </message>
    <message>
        <source>The two stages cannot run</source>
        <translation>无法进行两阶段清洗</translation>
    </message>
    <message>
        <source>The two stages keep {kept} of {features} features and {left} of {size} samples.</source>
        <translation>两阶段清洗保留了 {features} 个特征中的 {kept} 个，{size} 个样品中的 {left} 个。</translation>
    </message>
    <message>
        <source>The two stages were cancelled</source>
        <translation>两阶段清洗已取消</translation>
    </message>
    <message>
        <source>The values set by hand do not fit these features and grades.</source>
        <translation>手动设置的值与当前特征和等级不符。</translation>
    </message>
    <message>
        <source>The verdict comes when the lot ends.</source>
        <translation>批次结束后给出结论。</translation>
    </message>
    <message>
        <source>The verdict holds for the mix of grades that was fed.</source>
        <translation>结论仅适用于本次进料的等级构成。</translation>
    </message>
    <message>
        <source>The vote of {expert} for sample {id}</source>
        <translation>{expert} 对样品 {id} 的投票</translation>
    </message>
    <message>
        <source>The vote of {expert} in trial {trial}.</source>
        <translation>{expert} 在试次 {trial} 中的投票。</translation>
    </message>
    <message numerus="yes">
        <source>The votes are split on {n} samples.</source>
        <translation>
            <numerusform>{n} 个样品的投票存在分歧。</numerusform>
        </translation>
    </message>
    <message>
        <source>The votes yield no grade.</source>
        <translation>投票未得出等级。</translation>
    </message>
    <message>
        <source>The votes yield “{grade}”.</source>
        <translation>投票结果为“{grade}”。</translation>
    </message>
    <message>
        <source>The weight of this expert&apos;s vote in the consensus.</source>
        <translation>该专家的投票在共识中的权重。</translation>
    </message>
    <message>
        <source>The weights are learned anew when you let go.</source>
        <translation>松开后将重新学习权重。</translation>
    </message>
    <message>
        <source>The weights must be one of: {names}.</source>
        <translation>权重必须是以下之一：{names}。</translation>
    </message>
    <message>
        <source>The white of {name} is clipped at {value}. Shorten the exposure, and measure dark and white again.</source>
        <translation>{name} 的白参考在 {value} 处饱和。请缩短曝光时间，重新测量暗参考和白参考。</translation>
    </message>
    <message>
        <source>The white of {name} is too close to its dark. Check the lamp.</source>
        <translation>{name} 的白参考与暗参考过于接近。请检查光源。</translation>
    </message>
    <message>
        <source>The window was killed, so sorting stopped.</source>
        <translation>窗口被强制关闭，分选已停止。</translation>
    </message>
    <message>
        <source>The {count} leading classifiers are drawn.</source>
        <translation>图中绘出领先的 {count} 个分类器。</translation>
    </message>
    <message>
        <source>The ε of “{feature}” is locked.</source>
        <translation>“{feature}”的 ε 已锁定。</translation>
    </message>
    <message>
        <source>There are no features to learn from. Import a table of measurements.</source>
        <translation>没有可供学习的特征。请导入测量数据表。</translation>
    </message>
    <message>
        <source>There are no features yet. Measure the pictures in the Samples tab.</source>
        <translation>还没有特征。请在“样品”选项卡中测量图片。</translation>
    </message>
    <message>
        <source>There are no samples.</source>
        <translation>没有样品。</translation>
    </message>
    <message>
        <source>There are only {units} independent samples or groups, so {units} folds were used instead of {asked}.</source>
        <translation>独立的样品或分组只有 {units} 个，因此使用了 {units} 折而非 {asked} 折。</translation>
    </message>
    <message>
        <source>There is no attribute “{name}”. The project has: {names}.</source>
        <translation>没有属性“{name}”。项目中的属性有：{names}。</translation>
    </message>
    <message>
        <source>There is no encoding {encoding}.</source>
        <translation>没有 {encoding} 这种编码。</translation>
    </message>
    <message>
        <source>There is no expert {expert} to rate. The experts are: {names}.</source>
        <translation>没有专家 {expert}，无法设置权重。现有专家：{names}。</translation>
    </message>
    <message>
        <source>There is no feature “{name}”.</source>
        <translation>没有特征“{name}”。</translation>
    </message>
    <message>
        <source>There is no folder {folder}.</source>
        <translation>文件夹 {folder} 不存在。</translation>
    </message>
    <message>
        <source>There is no grade “{name}”. The grades are {grades}.</source>
        <translation>没有等级“{name}”。现有等级：{grades}。</translation>
    </message>
    <message>
        <source>There is no graded sample with a weight above zero to train on.</source>
        <translation>没有权重大于零的已评级样品可供训练。</translation>
    </message>
    <message>
        <source>There is no lot “{name}”. The lots are {names}.</source>
        <translation>没有批次“{name}”。现有批次：{names}。</translation>
    </message>
    <message>
        <source>There is no model named {name}. Choose from: {names}.</source>
        <translation>没有名为 {name} 的模型。可选：{names}。</translation>
    </message>
    <message>
        <source>There is no port {port}. Plug the device in and choose its port.</source>
        <translation>端口 {port} 不存在。请插入设备并选择其端口。</translation>
    </message>
    <message>
        <source>There is no project {file}.</source>
        <translation>项目 {file} 不存在。</translation>
    </message>
    <message>
        <source>There is no room for a backup in {folder}.</source>
        <translation>{folder} 中没有足够空间存放备份。</translation>
    </message>
    <message>
        <source>There is no sample with the id “{id}”.</source>
        <translation>没有编号为“{id}”的样品。</translation>
    </message>
    <message>
        <source>There is no such calibration. The newest are {names}.</source>
        <translation>没有该校准记录。最新的有：{names}。</translation>
    </message>
    <message>
        <source>There is not enough memory for this.</source>
        <translation>内存不足，无法完成此操作。</translation>
    </message>
    <message>
        <source>There is nothing to show here</source>
        <translation>此处没有可显示的内容</translation>
    </message>
    <message>
        <source>There is one classifier for each pair of grades, and a rule joins their answers. None of those shown here was trained on this sample.</source>
        <translation>每对等级各有一个分类器，再按规则汇总其结果。此处显示的分类器均未用该样品训练。</translation>
    </message>
    <message>
        <source>There must be one predicted grade for each actual grade.</source>
        <translation>每个实际等级必须对应一个预测等级。</translation>
    </message>
    <message>
        <source>There must be one weight for each sample.</source>
        <translation>每个样品必须对应一个权重。</translation>
    </message>
    <message>
        <source>These are scores, to be averaged</source>
        <translation>这些是分数，需取平均</translation>
    </message>
    <message>
        <source>These experts have nothing to add about these samples.</source>
        <translation>这些专家对这些样品已无需再评。</translation>
    </message>
    <message>
        <source>These files hold nothing new.</source>
        <translation>这些文件中没有新内容。</translation>
    </message>
    <message>
        <source>These votes already have a scale.</source>
        <translation>这些投票已有标度。</translation>
    </message>
    <message>
        <source>They cannot be compared in this way yet</source>
        <translation>暂时无法以此方式比较</translation>
    </message>
    <message>
        <source>They differ on {count} of {size} answers: the first is right on {first}, the second on {second}.</source>
        <translation>在 {size} 次预测中，两者有 {count} 次不同：前者正确 {first} 次，后者正确 {second} 次。</translation>
    </message>
    <message>
        <source>They drop the features, and then the samples, that mislead it.</source>
        <translation>先剔除造成误导的特征，再移除造成误导的样品。</translation>
    </message>
    <message>
        <source>They have no order</source>
        <translation>等级没有顺序</translation>
    </message>
    <message>
        <source>They start as AIAG&apos;s guide values. Check them against your own standard.</source>
        <translation>初始值为 AIAG 的指导值。请对照您自己的标准核对。</translation>
    </message>
    <message>
        <source>They use the published rule, and remove samples until it recognises the rest. That is no accuracy: cross-validate to get one.</source>
        <translation>清洗使用原版规则，不断移除样品，直到其余样品都能被识别。这不是准确率：准确率须经交叉验证得出。</translation>
    </message>
    <message>
        <source>This device is simulated. No real instrument or reference was measured.</source>
        <translation>此设备为模拟设备，未测量任何真实仪器或标准器。</translation>
    </message>
    <message>
        <source>This expert graded no sample twice.</source>
        <translation>该专家未重复评定任何样品。</translation>
    </message>
    <message>
        <source>This expert graded no such sample.</source>
        <translation>该专家未评定过此类样品。</translation>
    </message>
    <message>
        <source>This expert&apos;s vote</source>
        <translation>该专家的投票</translation>
    </message>
    <message>
        <source>This feature has no weight now, so nothing changes until you let go.</source>
        <translation>此特征目前权重为零，松开前不会有变化。</translation>
    </message>
    <message>
        <source>This feature is switched off. Tick it in the list to let it vote.</source>
        <translation>此特征已关闭。在列表中勾选即可参与投票。</translation>
    </message>
    <message>
        <source>This feature is the same in all graded samples, so it cannot tell them apart.</source>
        <translation>此特征在所有已评级样品中都相同，无法区分样品。</translation>
    </message>
    <message>
        <source>This is the classifier&apos;s own matrix, before the limits.</source>
        <translation>这是分类器自身的矩阵，尚未应用限值。</translation>
    </message>
    <message numerus="yes">
        <source>This lot has been used for {n} tests; each further one makes it less of a test.</source>
        <translation>
            <numerusform>此批次已用于 {n} 次测试；每多用一次，测试的效力就越低。</numerusform>
        </translation>
    </message>
    <message>
        <source>This lot has no log</source>
        <translation>此批次没有日志</translation>
    </message>
    <message>
        <source>This lot is simulated. No real object was measured or sorted.</source>
        <translation>此批次为模拟批次，未测量或分选任何真实物料。</translation>
    </message>
    <message>
        <source>This lot is still running, or the program was killed. The figures cover the first {seconds} s.</source>
        <translation>此批次仍在运行，或程序曾被强制终止。数据仅涵盖前 {seconds} 秒。</translation>
    </message>
    <message>
        <source>This project&apos;s recipes</source>
        <translation>本项目的方案</translation>
    </message>
    <message>
        <source>This run was only tested, so it has no model.</source>
        <translation>此运行仅用于测试，没有模型。</translation>
    </message>
    <message>
        <source>This search around {model} would take about {minutes} minutes in each fold, and the limit is {limit}. Try fewer sizes, another method or a faster classifier.</source>
        <translation>用 {model} 进行此搜索，每折约需 {minutes} 分钟，而上限为 {limit} 分钟。请缩小子集，或换用其他方法或更快的分类器。</translation>
    </message>
    <message>
        <source>This search was made with other features forced in or banned.</source>
        <translation>此搜索所用的必选或禁用特征与现在不同。</translation>
    </message>
    <message numerus="yes">
        <source>This search will take about {n} minutes. Fewer sizes or a faster classifier would shorten it.</source>
        <translation>
            <numerusform>此搜索约需 {n} 分钟。缩小子集或换用更快的分类器可缩短时间。</numerusform>
        </translation>
    </message>
    <message>
        <source>This sorter is simulated. Ctrl+C ends it.</source>
        <translation>此分选机为模拟设备。按 Ctrl+C 结束。</translation>
    </message>
    <message>
        <source>This statistic needs the order of the grades. Give the scale.</source>
        <translation>此统计量需要等级顺序。请提供标度。</translation>
    </message>
    <message>
        <source>This statistic needs to know who gave each vote.</source>
        <translation>此统计量需要知道每一票由谁投出。</translation>
    </message>
    <message>
        <source>This version of GradeStudio does not know models of the kind {kind}.</source>
        <translation>此版本的 GradeStudio 不支持 {kind} 类型的模型。</translation>
    </message>
    <message>
        <source>This version of GradeStudio has no protocol “{name}”.</source>
        <translation>此版本的 GradeStudio 没有协议“{name}”。</translation>
    </message>
    <message>
        <source>Those selected in another tab or in the matrix</source>
        <translation>在其他选项卡或矩阵中选中的样品</translation>
    </message>
    <message>
        <source>Those without a vote</source>
        <translation>尚无投票的样品</translation>
    </message>
    <message>
        <source>Three ordered grades, five simulated experts, drawn pictures.</source>
        <translation>三个有序等级，五位模拟专家，图片由程序绘制。</translation>
    </message>
    <message>
        <source>Three standard deviations. A piece this near to a limit may go either way.</source>
        <translation>三倍标准差。与界限的距离在此范围内的物料可能被分到任一侧。</translation>
    </message>
    <message>
        <source>Thresholds</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Tick at least one classifier.</source>
        <translation>请至少勾选一个分类器。</translation>
    </message>
    <message>
        <source>Tick the channels to measure.</source>
        <translation>请勾选要测量的通道。</translation>
    </message>
    <message>
        <source>Tie</source>
        <translation>平票</translation>
    </message>
    <message>
        <source>Ties</source>
        <translation>平票</translation>
    </message>
    <message>
        <source>Time, ms</source>
        <translation>耗时 (ms)</translation>
    </message>
    <message>
        <source>To grade one sample, on the computer that made the run.</source>
        <translation>在执行此运行的计算机上，预测一个样品所需的时间。</translation>
    </message>
    <message>
        <source>To weigh costs, give each feature a cost or ban it.</source>
        <translation>要权衡成本，请为每个特征填写成本或将其禁用。</translation>
    </message>
    <message>
        <source>Tolerance ±</source>
        <translation>允差 ±</translation>
    </message>
    <message>
        <source>Too few samples have votes of the same experts.</source>
        <translation>由同一组专家投票的样品太少。</translation>
    </message>
    <message>
        <source>Too rare: {grades}.</source>
        <translation>样品过少：{grades}。</translation>
    </message>
    <message>
        <source>Took row {row} for the columns&apos; units.</source>
        <translation>已将第 {row} 行作为各列的单位。</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>总分</translation>
    </message>
    <message>
        <source>Traffic</source>
        <translation>通信</translation>
    </message>
    <message>
        <source>Train</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Train a classifier to see which grades it confuses, and how often.</source>
        <translation>训练一个分类器，查看它会混淆哪些等级及其频率。</translation>
    </message>
    <message>
        <source>Train again</source>
        <translation>重新训练</translation>
    </message>
    <message>
        <source>Train again to see how each sample&apos;s pairs come out.</source>
        <translation>重新训练即可查看各样品的成对结果。</translation>
    </message>
    <message>
        <source>Train it</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Train it on all samples, to save it or to grade with it</source>
        <translation>用全部样品训练，以便保存或用于评级</translation>
    </message>
    <message>
        <source>Train one, and try it here on the simulated apple sorter or on your own.</source>
        <translation>请先训练模型，再到这里用模拟苹果分选机或您自己的分选机试用。</translation>
    </message>
    <message>
        <source>Train with these ε</source>
        <translation>用这些 ε 训练</translation>
    </message>
    <message>
        <source>Train with this subset</source>
        <translation>用此子集训练</translation>
    </message>
    <message>
        <source>Train {model}</source>
        <translation>训练 {model}</translation>
    </message>
    <message>
        <source>Training on all samples</source>
        <translation>正在用全部样品训练</translation>
    </message>
    <message>
        <source>Training samples</source>
        <translation>训练样品数</translation>
    </message>
    <message>
        <source>Training the pairs that graded this sample…</source>
        <translation>正在训练预测此样品的成对分类器…</translation>
    </message>
    <message>
        <source>Training {model}</source>
        <translation>正在训练 {model}</translation>
    </message>
    <message>
        <source>Training “{model}” on fewer samples…</source>
        <translation>正在用较少的样品训练“{model}”…</translation>
    </message>
    <message>
        <source>Training…</source>
        <translation>正在训练…</translation>
    </message>
    <message>
        <source>Treat the selected grades as one, in a second attribute. No vote changes.</source>
        <translation>在另一个属性中将所选等级视为一个。投票不变。</translation>
    </message>
    <message>
        <source>Trees</source>
        <translation>树的数量</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>试次</translation>
    </message>
    <message>
        <source>Tries several kinds of classifier on your samples, and blends the best.</source>
        <translation>在您的样品上尝试多种分类器，并融合其中最好的。</translation>
    </message>
    <message>
        <source>True</source>
        <translation>真值</translation>
    </message>
    <message>
        <source>True grade</source>
        <translation>真实等级</translation>
    </message>
    <message>
        <source>True grades in rows</source>
        <translation>真实等级按行</translation>
    </message>
    <message>
        <source>True value</source>
        <translation>真值</translation>
    </message>
    <message>
        <source>True {channel}</source>
        <translation>{channel} 真值</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Try the simulated sorter</source>
        <translation>试用模拟分选机</translation>
    </message>
    <message>
        <source>Try this size</source>
        <translation>尝试此大小</translation>
    </message>
    <message>
        <source>Tune</source>
        <translation>调优</translation>
    </message>
    <message>
        <source>Tune all ε</source>
        <translation>调优全部 ε</translation>
    </message>
    <message>
        <source>Tuned by hand on these same samples, so the figures are optimistic.</source>
        <translation>已在同一批样品上手动调优，因此指标偏乐观。</translation>
    </message>
    <message>
        <source>Tuned by hand, optimistic</source>
        <translation>手动调优，偏乐观</translation>
    </message>
    <message>
        <source>Tuning on the locked test lot would use it up. Choose a cross-validated run.</source>
        <translation>在锁定的测试批次上调优会使其失去效力。请选择经交叉验证的运行。</translation>
    </message>
    <message>
        <source>Tuning to the limits</source>
        <translation>正在按限值调优</translation>
    </message>
    <message>
        <source>Tuning took the leave-one-out accuracy from {before} to {after}. Cross-validate to see whether that holds.</source>
        <translation>调优使留一法准确率从 {before} 变为 {after}。请用交叉验证确认。</translation>
    </message>
    <message>
        <source>Two channels fill {feature}. Give one another feature.</source>
        <translation>有两个通道都对应 {feature}。请为其中一个另选特征。</translation>
    </message>
    <message>
        <source>Two stages</source>
        <translation>两阶段</translation>
    </message>
    <message>
        <source>Type a whole number from 0 to {most}, the pieces of “{grade}” that were fed.</source>
        <translation>请输入 0 至 {most}（“{grade}”的进料件数）的整数。</translation>
    </message>
    <message>
        <source>Type in a scale and the samples yourself.</source>
        <translation>自行输入标度和样品。</translation>
    </message>
    <message>
        <source>Type or paste the counts. The grades&apos; names are optional.</source>
        <translation>输入或粘贴计数。等级名称可省略。</translation>
    </message>
    <message>
        <source>Type the right score under “Read as”, or the same again to confirm it.</source>
        <translation>请在“读作”下输入正确的分数，或再输入一次原值以确认。</translation>
    </message>
    <message>
        <source>Type what each of the selected features costs to measure</source>
        <translation>输入每个所选特征的测量成本</translation>
    </message>
    <message>
        <source>Type your answer, then press Enter</source>
        <translation>输入答案后按 Enter</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Undone</source>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>Unit</source>
        <translation>单位</translation>
    </message>
    <message>
        <source>Unlock</source>
        <translation>解锁</translation>
    </message>
    <message>
        <source>Unlock the test lot</source>
        <translation>解锁测试批次</translation>
    </message>
    <message>
        <source>Unlock ε of “{feature}”</source>
        <translation>解锁“{feature}”的 ε</translation>
    </message>
    <message>
        <source>Unmatched files become new samples</source>
        <translation>未匹配的文件作为新样品</translation>
    </message>
    <message>
        <source>Unplugging</source>
        <translation>拔出线缆</translation>
    </message>
    <message>
        <source>Unresolved</source>
        <translation>未解决</translation>
    </message>
    <message>
        <source>Until finished</source>
        <translation>直到手动结束</translation>
    </message>
    <message>
        <source>Unused</source>
        <translation>未使用</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>上移</translation>
    </message>
    <message>
        <source>Use</source>
        <translation>使用</translation>
    </message>
    <message>
        <source>Use these channels</source>
        <translation>使用这些通道</translation>
    </message>
    <message>
        <source>Use this consensus</source>
        <translation>采用此共识</translation>
    </message>
    <message>
        <source>Valid for (days)</source>
        <translation>有效期（天）</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>值</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Verdicts</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Verdicts at each boundary</source>
        <translation>各分界处的结论</translation>
    </message>
    <message>
        <source>Verdicts, accepting “{grades}”</source>
        <translation>结论（以“{grades}”为合格）</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>版本</translation>
    </message>
    <message>
        <source>Version {version} does not apply: the device or its map has changed since.</source>
        <translation>版本 {version} 不再适用：设备或其映射表此后已更改。</translation>
    </message>
    <message>
        <source>Version {version} expired on {date}. Nothing is captured until it is renewed.</source>
        <translation>版本 {version} 已于 {date} 到期。续期前无法采集。</translation>
    </message>
    <message>
        <source>Vertical bar</source>
        <translation>竖线</translation>
    </message>
    <message>
        <source>View</source>
        <translation>视图</translation>
    </message>
    <message>
        <source>Vote</source>
        <translation>投票</translation>
    </message>
    <message>
        <source>Votes</source>
        <translation>投票</translation>
    </message>
    <message>
        <source>Votes by feature and grade</source>
        <translation>各特征和等级的得票</translation>
    </message>
    <message>
        <source>Votes in conflict</source>
        <translation>冲突的投票</translation>
    </message>
    <message>
        <source>Votes that meet the reference, or else the verdict of the other experts.</source>
        <translation>与参考值相符的投票；无参考值时，对照其他专家的结论。</translation>
    </message>
    <message>
        <source>Votes: {votes} of the {voters} samples of “{grade}”</source>
        <translation>得票：“{grade}”的 {voters} 个样品中有 {votes} 个</translation>
    </message>
    <message>
        <source>WV among the grades of the nearest samples only.</source>
        <translation>仅在最近样品的等级中使用 WV。</translation>
    </message>
    <message>
        <source>Waiting for steady readings</source>
        <translation>正在等待读数稳定</translation>
    </message>
    <message>
        <source>Warm the device up and clean it. Skip any step that it does not need.</source>
        <translation>请预热并清洁设备。不需要的步骤可以跳过。</translation>
    </message>
    <message>
        <source>Watch and capture</source>
        <translation>监视与采集</translation>
    </message>
    <message>
        <source>We cannot tell the classifiers apart by their ranks (Friedman&apos;s test, {p}).</source>
        <translation>无法凭名次区分这些分类器（Friedman 检验，{p}）。</translation>
    </message>
    <message>
        <source>We cannot tell whether more grading would help: the last rise may be chance.</source>
        <translation>无法判断评定更多样品是否有帮助：最近的上升可能出于偶然。</translation>
    </message>
    <message>
        <source>We cannot tell “{first}” and “{second}” apart.</source>
        <translation>“{first}”与“{second}”无显著差异。</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>网页</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Weighted kappa</source>
        <translation>加权 kappa</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>What is judged, and on which scale</source>
        <translation>评定什么，用什么标度</translation>
    </message>
    <message>
        <source>What it costs to measure, in any one unit: money, seconds or sensors.</source>
        <translation>测量成本，单位统一即可：金额、秒数或传感器数。</translation>
    </message>
    <message>
        <source>What the device read under its earlier calibration.</source>
        <translation>设备在原有校准下的读数。</translation>
    </message>
    <message>
        <source>What the grade in this row is about.</source>
        <translation>本行等级所针对的属性。</translation>
    </message>
    <message>
        <source>What the line reads in this byte order. Choose the one that is right.</source>
        <translation>此行按该字节序读出的值。请选择正确的一项。</translation>
    </message>
    <message>
        <source>What to grade</source>
        <translation>评级内容</translation>
    </message>
    <message>
        <source>What to learn</source>
        <translation>学习目标</translation>
    </message>
    <message>
        <source>What you measure appears here.</source>
        <translation>测量结果将显示在这里。</translation>
    </message>
    <message>
        <source>When</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>When asked</source>
        <translation>查询时发送</translation>
    </message>
    <message>
        <source>When its Print key is pressed</source>
        <translation>按 Print 键时发送</translation>
    </message>
    <message>
        <source>Which classifier grades best?</source>
        <translation>哪个分类器评级最准？</translation>
    </message>
    <message>
        <source>Which grade is best?</source>
        <translation>哪个等级最好？</translation>
    </message>
    <message>
        <source>Which samples</source>
        <translation>样品范围</translation>
    </message>
    <message>
        <source>Which scores are best?</source>
        <translation>高分好还是低分好？</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白参考</translation>
    </message>
    <message>
        <source>Who</source>
        <translation>操作人</translation>
    </message>
    <message>
        <source>Who gave the grade in this row.</source>
        <translation>本行等级的评定人。</translation>
    </message>
    <message>
        <source>Who is grading?</source>
        <translation>由谁评级？</translation>
    </message>
    <message>
        <source>Who rules</source>
        <translation>裁定人</translation>
    </message>
    <message>
        <source>Why</source>
        <translation>理由</translation>
    </message>
    <message>
        <source>Why (optional)</source>
        <translation>理由（选填）</translation>
    </message>
    <message>
        <source>Why this grade?</source>
        <translation>为何是此等级？</translation>
    </message>
    <message>
        <source>Will be saved as {file}</source>
        <translation>将保存为 {file}</translation>
    </message>
    <message>
        <source>Windows has no pseudo-terminals. Use the simulator in the Rig tab.</source>
        <translation>Windows 没有伪终端。请使用“台架”选项卡中的模拟器。</translation>
    </message>
    <message>
        <source>With 95% confidence. A part counts once, however often it is tried.</source>
        <translation>置信水平为 95%。同一零件无论评定几次，都只计一次。</translation>
    </message>
    <message>
        <source>With a price for every grade, the bins are tuned for the most money.</source>
        <translation>每个等级都有价格时，将按收益最大调优各料箱。</translation>
    </message>
    <message>
        <source>With one vote a row, one column must be the grade. Choose it.</source>
        <translation>每行一票时，必须有一列是等级。请选择该列。</translation>
    </message>
    <message>
        <source>With one vote a row, one column must be the sample id. Choose it.</source>
        <translation>每行一票时，必须有一列是样品编号。请选择该列。</translation>
    </message>
    <message>
        <source>With subset and size chosen anew inside each fold.</source>
        <translation>子集及其大小在每折内重新选择。</translation>
    </message>
    <message>
        <source>With the kept features, before any sample is removed</source>
        <translation>使用保留的特征，尚未移除任何样品</translation>
    </message>
    <message>
        <source>With the subset of this size chosen anew inside each fold.</source>
        <translation>此大小的子集在每折内重新选择。</translation>
    </message>
    <message>
        <source>With them {share}, optimistic</source>
        <translation>含所设值为 {share}，偏乐观</translation>
    </message>
    <message>
        <source>With these features and grades, the two stages take at most {most} samples. Use the rule without them.</source>
        <translation>在当前特征和等级下，两阶段清洗最多处理 {most} 个样品。请使用不含清洗的规则。</translation>
    </message>
    <message>
        <source>With these features, support sets take at most {most} samples, because they compare all pairs. Choose another rule.</source>
        <translation>支持集需比较所有样品对，在当前特征下最多处理 {most} 个样品。请选择其他规则。</translation>
    </message>
    <message>
        <source>With this feature and those below it: the samples whose own grade has the largest mean vote when they are left out.</source>
        <translation>使用此特征及其下方特征时，留一后自身等级平均得票最高的样品。</translation>
    </message>
    <message>
        <source>With weights, a near miss counts as partial agreement.</source>
        <translation>加权后，相近的等级计为部分一致。</translation>
    </message>
    <message numerus="yes">
        <source>With {n} features: {right} right, against {full} with all {total}.</source>
        <translation>
            <numerusform>用 {n} 个特征：准确率 {right}，用全部 {total} 个为 {full}。</numerusform>
        </translation>
    </message>
    <message>
        <source>Withdraw a ruling</source>
        <translation>撤回裁定</translation>
    </message>
    <message>
        <source>Withdraw the ruling</source>
        <translation>撤回裁定</translation>
    </message>
    <message>
        <source>Withdrawn</source>
        <translation>已撤回</translation>
    </message>
    <message>
        <source>Withheld</source>
        <translation>暂扣</translation>
    </message>
    <message>
        <source>Within appraiser</source>
        <translation>评价人自身</translation>
    </message>
    <message>
        <source>Within its limits, “{grade}” takes {part} of all that comes in.</source>
        <translation>在限值内，“{grade}”占全部来料的 {part}。</translation>
    </message>
    <message>
        <source>Within its tolerance, as found and as left.</source>
        <translation>调整前后均在允差内。</translation>
    </message>
    <message>
        <source>Within ±{tolerance}</source>
        <translation>在 ±{tolerance} 内</translation>
    </message>
    <message>
        <source>Within ±{tolerance}; was outside</source>
        <translation>在 ±{tolerance} 内；此前超差</translation>
    </message>
    <message>
        <source>Without --arm, every object goes to the safe gate.</source>
        <translation>未加 --arm 时，所有物料都送往安全闸门。</translation>
    </message>
    <message>
        <source>Without this sample&apos;s fold, too little was left to train pairs.</source>
        <translation>去掉此样品所在的折后，剩余数据不足以训练成对分类器。</translation>
    </message>
    <message>
        <source>Worse</source>
        <translation>下移</translation>
    </message>
    <message>
        <source>Worse than the leader</source>
        <translation>不如领先者</translation>
    </message>
    <message>
        <source>Worse than the leading model</source>
        <translation>不如领先模型</translation>
    </message>
    <message>
        <source>Would be</source>
        <translation>将变为</translation>
    </message>
    <message>
        <source>Write a report</source>
        <translation>生成报告</translation>
    </message>
    <message>
        <source>Write station files…</source>
        <translation>生成工作站文件…</translation>
    </message>
    <message>
        <source>Writing station files</source>
        <translation>正在生成工作站文件</translation>
    </message>
    <message>
        <source>Writing the project</source>
        <translation>正在写入项目</translation>
    </message>
    <message>
        <source>Writing {file}</source>
        <translation>正在写入 {file}</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>判错</translation>
    </message>
    <message>
        <source>Wrote in {folder}: {names}.</source>
        <translation>已写入 {folder}：{names}。</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>Yield</source>
        <translation>得率</translation>
    </message>
    <message>
        <source>Yield against purity</source>
        <translation>得率与纯度</translation>
    </message>
    <message>
        <source>Yield: % of all that comes in</source>
        <translation>得率：占全部来料的 %</translation>
    </message>
    <message>
        <source>You have nothing to undo.</source>
        <translation>没有可撤销的操作。</translation>
    </message>
    <message>
        <source>You may not open {port}. On Linux, run “sudo usermod -aG dialout $USER”, then log out and in again.</source>
        <translation>无权打开 {port}。在 Linux 上，请运行“sudo usermod -aG dialout $USER”，然后注销并重新登录。</translation>
    </message>
    <message>
        <source>You saw all samples when you set your values, so with them even this is optimistic. Only new samples can test them.</source>
        <translation>您设定数值时已看过所有样品，因此使用这些值时，此结果仍偏乐观。只有新样品才能检验它们。</translation>
    </message>
    <message>
        <source>Your last answer</source>
        <translation>您的上一个答案</translation>
    </message>
    <message>
        <source>Your last answer was taken back.</source>
        <translation>已撤回您的上一个答案。</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>您的姓名</translation>
    </message>
    <message>
        <source>Zero</source>
        <translation>零点</translation>
    </message>
    <message>
        <source>Zero and span</source>
        <translation>零点与量程</translation>
    </message>
    <message>
        <source>Zoom in</source>
        <translation>放大</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>缩小</translation>
    </message>
    <message>
        <source>Zoom: + / −</source>
        <translation>缩放：+ / −</translation>
    </message>
    <message>
        <source>a recording holds at most 50 MB</source>
        <translation>录制文件最大为 50 MB</translation>
    </message>
    <message>
        <source>a removed grade</source>
        <translation>已移除的等级</translation>
    </message>
    <message>
        <source>against</source>
        <translation>对比</translation>
    </message>
    <message>
        <source>another program is using it; try again in a moment</source>
        <translation>其他程序正在使用，请稍后重试</translation>
    </message>
    <message>
        <source>calibration {version}</source>
        <translation>校准版本 {version}</translation>
    </message>
    <message>
        <source>cannot judge</source>
        <translation>无法判定</translation>
    </message>
    <message>
        <source>conflict</source>
        <translation>冲突</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空载</translation>
    </message>
    <message>
        <source>error</source>
        <translation>错误</translation>
    </message>
    <message>
        <source>it holds an expert&apos;s votes</source>
        <translation>它含有某位专家的投票</translation>
    </message>
    <message>
        <source>it is a copy of the grade</source>
        <translation>它是等级的副本</translation>
    </message>
    <message>
        <source>it is one of the parts that add up to the score</source>
        <translation>它是构成总分的分项之一</translation>
    </message>
    <message>
        <source>it is read-only, or open in another program</source>
        <translation>文件为只读，或已在其他程序中打开</translation>
    </message>
    <message>
        <source>it is read-only, or was moved while open</source>
        <translation>文件为只读，或在打开期间被移动</translation>
    </message>
    <message>
        <source>it is the grade in other numbers</source>
        <translation>它是等级的另一种数字编码</translation>
    </message>
    <message>
        <source>it is the grade in other words</source>
        <translation>它是等级的另一种说法</translation>
    </message>
    <message>
        <source>it is the total or mean of the experts&apos; scores</source>
        <translation>它是专家评分的总和或均值</translation>
    </message>
    <message>
        <source>it is too slow</source>
        <translation>速度太慢</translation>
    </message>
    <message>
        <source>it numbers the rows of a file that is sorted by grade</source>
        <translation>它是按等级排序的文件的行号</translation>
    </message>
    <message>
        <source>its drive is gone or full, or its folder may not be written</source>
        <translation>所在驱动器已断开或已满，或文件夹不可写</translation>
    </message>
    <message>
        <source>linear</source>
        <translation>线性</translation>
    </message>
    <message>
        <source>locked test lot</source>
        <translation>锁定的测试批次</translation>
    </message>
    <message>
        <source>lost</source>
        <translation>连接中断</translation>
    </message>
    <message>
        <source>may hold at most</source>
        <translation>至多含</translation>
    </message>
    <message>
        <source>moving</source>
        <translation>不稳定</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>no calibration</source>
        <translation>未校准</translation>
    </message>
    <message>
        <source>no order</source>
        <translation>无顺序</translation>
    </message>
    <message>
        <source>no unit</source>
        <translation>无单位</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>not measurable</source>
        <translation>无法测量</translation>
    </message>
    <message>
        <source>now</source>
        <translation>现在</translation>
    </message>
    <message>
        <source>or drop one here</source>
        <translation>或拖放到此处</translation>
    </message>
    <message>
        <source>ordinal</source>
        <translation>有序</translation>
    </message>
    <message>
        <source>other grades</source>
        <translation>其他等级</translation>
    </message>
    <message>
        <source>out of date</source>
        <translation>已过时</translation>
    </message>
    <message>
        <source>overload</source>
        <translation>超载</translation>
    </message>
    <message>
        <source>quadratic</source>
        <translation>二次</translation>
    </message>
    <message>
        <source>removed grade</source>
        <translation>已移除的等级</translation>
    </message>
    <message>
        <source>running</source>
        <translation>运行中</translation>
    </message>
    <message>
        <source>save it as .png or .svg</source>
        <translation>请保存为 .png 或 .svg</translation>
    </message>
    <message>
        <source>selected: {count}</source>
        <translation>已选：{count}</translation>
    </message>
    <message>
        <source>stable</source>
        <translation>稳定</translation>
    </message>
    <message>
        <source>stopped early</source>
        <translation>提前停止</translation>
    </message>
    <message>
        <source>the disk is full</source>
        <translation>磁盘已满</translation>
    </message>
    <message>
        <source>the grade is cut from it, and it is the total or mean of {parts}</source>
        <translation>等级由它划分，且它是 {parts} 的总和或均值</translation>
    </message>
    <message>
        <source>tie</source>
        <translation>平票</translation>
    </message>
    <message>
        <source>undefined</source>
        <translation>无定义</translation>
    </message>
    <message>
        <source>underload</source>
        <translation>欠载</translation>
    </message>
    <message>
        <source>unweighted</source>
        <translation>不加权</translation>
    </message>
    <message>
        <source>worse grades</source>
        <translation>较差等级</translation>
    </message>
    <message>
        <source>write COL=LOW:HIGH:STEP, not {text}</source>
        <translation>应写成 COL=LOW:HIGH:STEP，而不是 {text}</translation>
    </message>
    <message>
        <source>write EXPERT=NUMBER, not {text}</source>
        <translation>应写成 EXPERT=NUMBER，而不是 {text}</translation>
    </message>
    <message>
        <source>write ROW:COL=VALUE, not {text}</source>
        <translation>应写成 ROW:COL=VALUE，而不是 {text}</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>{attribute} has only one grade, {grade}, and a scale needs at least two. Check the column of grades, or name the other grades in the order.</source>
        <translation>{attribute} 只有一个等级 {grade}，而标度至少需要两个。请检查等级列，或在顺序中列出其他等级。</translation>
    </message>
    <message>
        <source>{cause} Add --replace to allow it.</source>
        <translation>{cause}加上 --replace 可允许替换。</translation>
    </message>
    <message>
        <source>{cause} Nothing was merged.</source>
        <translation>{cause}未合并任何内容。</translation>
    </message>
    <message>
        <source>{cause} Use --order.</source>
        <translation>{cause}请使用 --order。</translation>
    </message>
    <message>
        <source>{code} is measured.</source>
        <translation>{code} 已测量。</translation>
    </message>
    <message>
        <source>{code} was not measured. {reason}</source>
        <translation>{code} 未测量。{reason}</translation>
    </message>
    <message>
        <source>{column} cannot be infinite.</source>
        <translation>{column} 不能为无穷大。</translation>
    </message>
    <message>
        <source>{column} is a note, not a feature: it has too many different values for a category.</source>
        <translation>{column} 的不同取值太多，不适合作类别，已作为备注而非特征。</translation>
    </message>
    <message>
        <source>{column} is left out: it is empty.</source>
        <translation>{column} 为空，已跳过。</translation>
    </message>
    <message>
        <source>{column} is left out: it varies between the rows of a sample.</source>
        <translation>{column} 在同一样品的各行中不一致，已跳过。</translation>
    </message>
    <message>
        <source>{column} is the sum of the other scores, and will follow them.</source>
        <translation>{column} 是其他评分之和，将随之更新。</translation>
    </message>
    <message>
        <source>{column} of sample {id}</source>
        <translation>样品 {id} 的 {column}</translation>
    </message>
    <message>
        <source>{count} pixels</source>
        <translation>{count} 像素</translation>
    </message>
    <message numerus="yes">
        <source>{description}: {n} samples</source>
        <translation>
            <numerusform>{description}：{n} 个样品</numerusform>
        </translation>
    </message>
    <message>
        <source>{done} of {count} are done.</source>
        <translation>已完成 {done} / {count}。</translation>
    </message>
    <message>
        <source>{done} of {total} done</source>
        <translation>已完成 {done} / {total}</translation>
    </message>
    <message>
        <source>{expert} graded {true} as {given}</source>
        <translation>{expert} 将 {true} 评为 {given}</translation>
    </message>
    <message>
        <source>{feature} is in “{unit}”, but the device reports “{theirs}”. Set the device to that unit, calibrate it, or let it fill another feature.</source>
        <translation>{feature} 的单位是“{unit}”，而设备上报的是“{theirs}”。请将设备设为该单位、校准设备，或让它对应其他特征。</translation>
    </message>
    <message>
        <source>{feature}, in {shown} of {count} grades</source>
        <translation>{feature}，显示 {count} 个等级中的 {shown} 个</translation>
    </message>
    <message>
        <source>{file} adds: {things}.</source>
        <translation>{file} 将添加：{things}。</translation>
    </message>
    <message>
        <source>{file} already exists. Add --replace to replace it.</source>
        <translation>{file} 已存在。加上 --replace 可将其替换。</translation>
    </message>
    <message>
        <source>{file} already exists. Choose another name.</source>
        <translation>{file} 已存在。请换一个名称。</translation>
    </message>
    <message>
        <source>{file} belongs to another project.</source>
        <translation>{file} 属于其他项目。</translation>
    </message>
    <message>
        <source>{file} cannot be imported as it stands.</source>
        <translation>{file} 无法按现状导入。</translation>
    </message>
    <message>
        <source>{file} cannot be read as a picture.</source>
        <translation>无法将 {file} 读作图片。</translation>
    </message>
    <message>
        <source>{file} does not exist.</source>
        <translation>{file} 不存在。</translation>
    </message>
    <message>
        <source>{file} has a header but no rows.</source>
        <translation>{file} 只有表头，没有数据行。</translation>
    </message>
    <message>
        <source>{file} has a header, but no rows.</source>
        <translation>{file} 只有表头，没有数据行。</translation>
    </message>
    <message>
        <source>{file} has a password. Save a copy without it.</source>
        <translation>{file} 设有密码。请另存一份无密码的副本。</translation>
    </message>
    <message>
        <source>{file} has a row that is too long to read.</source>
        <translation>{file} 中有一行过长，无法读取。</translation>
    </message>
    <message>
        <source>{file} has more than {limit} columns.</source>
        <translation>{file} 超过 {limit} 列。</translation>
    </message>
    <message>
        <source>{file} has more than {limit} megapixels.</source>
        <translation>{file} 超过 {limit} 百万像素。</translation>
    </message>
    <message>
        <source>{file} has more than {limit} rows.</source>
        <translation>{file} 超过 {limit} 行。</translation>
    </message>
    <message>
        <source>{file} has no column {column}. Its columns are {names}.</source>
        <translation>{file} 中没有 {column} 列。现有的列：{names}。</translation>
    </message>
    <message>
        <source>{file} has no header in row {row}: it is blank.</source>
        <translation>{file} 的第 {row} 行为空，没有表头。</translation>
    </message>
    <message>
        <source>{file} has no sheet {sheet}. Its sheets are {names}.</source>
        <translation>{file} 中没有工作表 {sheet}。现有工作表：{names}。</translation>
    </message>
    <message>
        <source>{file} has nothing in the cells {cells}.</source>
        <translation>{file} 的单元格 {cells} 中没有内容。</translation>
    </message>
    <message>
        <source>{file} holds more than {limit} GB of data.</source>
        <translation>{file} 的数据超过 {limit} GB。</translation>
    </message>
    <message>
        <source>{file} is also open in another window. Changes made in either are kept.</source>
        <translation>{file} 也在另一个窗口中打开。两边的更改都会保留。</translation>
    </message>
    <message>
        <source>{file} is damaged, is not a workbook, or spans more than {limit} cells.</source>
        <translation>{file} 已损坏、不是工作簿，或超过 {limit} 个单元格。</translation>
    </message>
    <message>
        <source>{file} is damaged, or is not a CSV, text, Excel, ODS or ARFF table.</source>
        <translation>{file} 已损坏，或不是 CSV、文本、Excel、ODS 或 ARFF 表格。</translation>
    </message>
    <message>
        <source>{file} is damaged. It was left untouched.</source>
        <translation>{file} 已损坏。未对其作任何改动。</translation>
    </message>
    <message>
        <source>{file} is empty.</source>
        <translation>{file} 为空。</translation>
    </message>
    <message>
        <source>{file} is no recording of traffic.</source>
        <translation>{file} 不是通信录制文件。</translation>
    </message>
    <message>
        <source>{file} is not a GradeStudio model, or is damaged.</source>
        <translation>{file} 不是 GradeStudio 模型，或已损坏。</translation>
    </message>
    <message>
        <source>{file} is not a GradeStudio project.</source>
        <translation>{file} 不是 GradeStudio 项目。</translation>
    </message>
    <message>
        <source>{file} is not a lot&apos;s log, or is damaged.</source>
        <translation>{file} 不是批次日志，或已损坏。</translation>
    </message>
    <message>
        <source>{file} is not a station file.</source>
        <translation>{file} 不是工作站文件。</translation>
    </message>
    <message>
        <source>{file} is not an ordinary file.</source>
        <translation>{file} 不是普通文件。</translation>
    </message>
    <message>
        <source>{file} is not {encoding} throughout. Choose its encoding, or save it as UTF-8.</source>
        <translation>{file} 并非全部为 {encoding} 编码。请选择其编码，或另存为 UTF-8。</translation>
    </message>
    <message>
        <source>{file} is sparse ARFF. Save it as dense ARFF or CSV.</source>
        <translation>{file} 是稀疏 ARFF。请另存为稠密 ARFF 或 CSV。</translation>
    </message>
    <message>
        <source>{file} is the project itself. Choose another name.</source>
        <translation>{file} 是项目文件本身。请换一个名称。</translation>
    </message>
    <message>
        <source>{file} lacks the @attribute or @data lines of ARFF.</source>
        <translation>{file} 缺少 ARFF 的 @attribute 或 @data 行。</translation>
    </message>
    <message>
        <source>{file} needs a newer GradeStudio.</source>
        <translation>{file} 需要更高版本的 GradeStudio。</translation>
    </message>
    <message>
        <source>{file} spans more than {limit} cells.</source>
        <translation>{file} 超过 {limit} 个单元格。</translation>
    </message>
    <message>
        <source>{file} was written by a GradeStudio newer than {version}. Upgrade to open it.</source>
        <translation>{file} 由高于 {version} 版的 GradeStudio 创建。请升级后再打开。</translation>
    </message>
    <message>
        <source>{file} was written by a newer GradeStudio. Upgrade to open it.</source>
        <translation>{file} 由更高版本的 GradeStudio 创建。请升级后再打开。</translation>
    </message>
    <message>
        <source>{file}, row {row}: a quotation mark is not closed, or a cell is far too long.</source>
        <translation>{file}，第 {row} 行：引号未闭合，或单元格过长。</translation>
    </message>
    <message>
        <source>{file}, row {row}: the number of values is {found}, not {expected}.</source>
        <translation>{file}，第 {row} 行：有 {found} 个值，应为 {expected} 个。</translation>
    </message>
    <message numerus="yes">
        <source>{file}: {n} rows</source>
        <translation>
            <numerusform>{file}：{n} 行</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{first} Nothing was imported, as {n} values would change.</source>
        <translation>
            <numerusform>{first}因有 {n} 个值会被更改，未导入任何内容。</numerusform>
        </translation>
    </message>
    <message>
        <source>{first} and {second} differ</source>
        <translation>{first} 与 {second} 有分歧</translation>
    </message>
    <message numerus="yes">
        <source>{first} and {second} vote alike on {raw} of {n} samples.</source>
        <translation>
            <numerusform>在 {n} 个样品中，{first} 与 {second} 投票相同的占 {raw}。</numerusform>
        </translation>
    </message>
    <message>
        <source>{folder} adds no picture.</source>
        <translation>{folder} 不会添加任何图片。</translation>
    </message>
    <message numerus="yes">
        <source>{folder} adds {n} samples.</source>
        <translation>
            <numerusform>{folder} 将添加 {n} 个样品。</numerusform>
        </translation>
    </message>
    <message>
        <source>{folder} holds more than a million files.</source>
        <translation>{folder} 中的文件超过一百万个。</translation>
    </message>
    <message>
        <source>{folder} holds no pictures. These kinds are read: {kinds}.</source>
        <translation>{folder} 中没有图片。支持的格式：{kinds}。</translation>
    </message>
    <message>
        <source>{folds} for the folds, {training} for training</source>
        <translation>分折用 {folds}，训练用 {training}</translation>
    </message>
    <message>
        <source>{forced} features are forced in, so allow at least that many.</source>
        <translation>已有 {forced} 个必选特征，子集大小不能小于此数。</translation>
    </message>
    <message>
        <source>{grade} / rest</source>
        <translation>{grade} / 其余</translation>
    </message>
    <message>
        <source>{grade} is best</source>
        <translation>{grade} 最好</translation>
    </message>
    <message>
        <source>{grade} or better</source>
        <translation>{grade}及以上</translation>
    </message>
    <message>
        <source>{id} has been measured already, and keeps its values.</source>
        <translation>{id} 已测量过，保留原有数值。</translation>
    </message>
    <message numerus="yes">
        <source>{limit}: these data cannot prove that with 95% confidence. It needs about {n} more graded samples like these.</source>
        <translation>
            <numerusform>{limit}：现有数据无法在 95% 置信水平下证实。约需再增加 {n} 个同类的已评级样品。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{lot} ({n} samples)</source>
        <translation>
            <numerusform>{lot}（{n} 个样品）</numerusform>
        </translation>
    </message>
    <message>
        <source>{low} to {high}</source>
        <translation>{low} 至 {high}</translation>
    </message>
    <message>
        <source>{mass} kg</source>
        <translation>{mass} kg</translation>
    </message>
    <message>
        <source>{method} (in use)</source>
        <translation>{method}（使用中）</translation>
    </message>
    <message>
        <source>{model} failed: {reason}</source>
        <translation>{model} 失败：{reason}</translation>
    </message>
    <message>
        <source>{model} has no setting {name}.</source>
        <translation>{model} 没有设置项 {name}。</translation>
    </message>
    <message>
        <source>{model} is too slow for {size} samples: one training would take about {minutes} minutes, and the limit is {limit}. Choose another classifier, such as the automatic one.</source>
        <translation>{model} 处理 {size} 个样品太慢：训练一次约需 {minutes} 分钟，而上限为 {limit} 分钟。请选择其他分类器，如“自动”。</translation>
    </message>
    <message>
        <source>{model}, all ε tuned</source>
        <translation>{model}，全部 ε 已调优</translation>
    </message>
    <message>
        <source>{model}, features by {method}</source>
        <translation>{model}，用{method}选特征</translation>
    </message>
    <message>
        <source>{model}, features by {method}, size {size} picked by hand</source>
        <translation>{model}，用{method}选特征，手动选定 {size} 个</translation>
    </message>
    <message>
        <source>{model}, on older data</source>
        <translation>{model}（基于旧数据）</translation>
    </message>
    <message>
        <source>{model}, tuned by hand</source>
        <translation>{model}，手动调优</translation>
    </message>
    <message>
        <source>{model}, unweighted</source>
        <translation>{model}，不加权</translation>
    </message>
    <message numerus="yes">
        <source>{model}: trained for “{attribute}” on {n} samples.</source>
        <translation>
            <numerusform>{model}：针对“{attribute}”，用 {n} 个样品训练。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{named} Nothing was imported, as {n} cells are doubtful.</source>
        <translation>
            <numerusform>{named}因有 {n} 个单元格存疑，未导入任何内容。</numerusform>
        </translation>
    </message>
    <message>
        <source>{names} and {count} more</source>
        <translation>{names} 及另外 {count} 项</translation>
    </message>
    <message>
        <source>{name} (closed)</source>
        <translation>{name}（已结束）</translation>
    </message>
    <message>
        <source>{name} (merged)</source>
        <translation>{name}（合并）</translation>
    </message>
    <message>
        <source>{name} and their votes are removed. Undo brings them back.</source>
        <translation>已移除 {name} 及其投票。撤销即可恢复。</translation>
    </message>
    <message>
        <source>{name} has changed between grades and scores since.</source>
        <translation>{name} 此后已在等级与分数之间切换。</translation>
    </message>
    <message>
        <source>{name} has not measured {channel}.</source>
        <translation>{name} 尚未测量 {channel}。</translation>
    </message>
    <message>
        <source>{name} has not settled.</source>
        <translation>{name} 尚未稳定。</translation>
    </message>
    <message>
        <source>{name} has {count} grades; a scale holds at most {limit}.</source>
        <translation>{name} 有 {count} 个等级；标度最多容纳 {limit} 个。</translation>
    </message>
    <message>
        <source>{name} is below its range. Check the pan.</source>
        <translation>{name} 低于量程。请检查秤盘。</translation>
    </message>
    <message>
        <source>{name} is no longer connected.</source>
        <translation>{name} 已断开连接。</translation>
    </message>
    <message>
        <source>{name} is overloaded.</source>
        <translation>{name} 超载。</translation>
    </message>
    <message>
        <source>{name} is scored from {low} to {high} in steps of {step}.</source>
        <translation>{name} 的评分范围是 {low} 至 {high}，步长为 {step}。</translation>
    </message>
    <message>
        <source>{name} reads almost the same for all references. Check that each was in place.</source>
        <translation>{name} 对所有标准器的读数几乎相同。请检查每个标准器是否放置到位。</translation>
    </message>
    <message>
        <source>{name} reports an error: {line}</source>
        <translation>{name} 报告错误：{line}</translation>
    </message>
    <message>
        <source>{name} sends no readings.</source>
        <translation>{name} 未发送读数。</translation>
    </message>
    <message>
        <source>{name} was calibrated in “{before}” and now reports “{now}”. Set it back, or calibrate it again.</source>
        <translation>{name} 校准时的单位是“{before}”，现在上报的是“{now}”。请改回原单位，或重新校准。</translation>
    </message>
    <message>
        <source>{name}, {low} to {high}</source>
        <translation>{name}，{low} 至 {high}</translation>
    </message>
    <message>
        <source>{name}: you said {answer}</source>
        <translation>{name}：您的答案是 {answer}</translation>
    </message>
    <message numerus="yes">
        <source>{n} alarms</source>
        <translation>
            <numerusform>{n} 条报警</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} are ties.</source>
        <translation>
            <numerusform>{n} 个为平票。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} attributes are not compared yet.</source>
        <translation>
            <numerusform>还有 {n} 个属性尚未比较。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} bad</source>
        <translation>
            <numerusform>{n} 个不合格件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} changes were made.</source>
        <translation>
            <numerusform>已作 {n} 项更改。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} decisions came too late, so their objects went to the safe gate.</source>
        <translation>
            <numerusform>{n} 次判定过晚，相应物料已送往安全闸门。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} features</source>
        <translation>
            <numerusform>{n} 个特征</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} features are enough: {right} right, against {full} with all {total}.</source>
        <translation>
            <numerusform>{n} 个特征就够了：准确率 {right}，用全部 {total} 个为 {full}。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} features of these {size} were chosen in all {folds} folds.</source>
        <translation>
            <numerusform>这 {size} 个特征中，有 {n} 个在全部 {folds} 折中都被选中。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} files are no pictures: {names}.</source>
        <translation>
            <numerusform>{n} 个文件不是图片：{names}。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} files match no sample: {names}.</source>
        <translation>
            <numerusform>{n} 个文件没有匹配的样品：{names}。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} folds</source>
        <translation>
            <numerusform>{n} 折</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} folds by lot</source>
        <translation>
            <numerusform>按批次分 {n} 折</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} good</source>
        <translation>
            <numerusform>{n} 个合格件</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} grades have a single sample or group each, so they are always wrong when tested.</source>
        <translation>
            <numerusform>{n} 个等级各只有一个样品或分组，测试时必然被错分。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} grades have a single value, and start from the others&apos; ε.</source>
        <translation>
            <numerusform>{n} 个等级只有单一取值，以其他等级的 ε 为初始值。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} grades have fewer samples or groups than folds, so their figures are rough.</source>
        <translation>
            <numerusform>{n} 个等级的样品数或组数少于折数，其指标较为粗略。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} have no grade.</source>
        <translation>
            <numerusform>{n} 个没有等级。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} more are marked in the list.</source>
        <translation>
            <numerusform>列表中还标出了另外 {n} 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} objects</source>
        <translation>
            <numerusform>{n} 件物料</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} objects lacked a measurement and went to the safe gate.</source>
        <translation>
            <numerusform>{n} 件物料缺少测量值，已送往安全闸门。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} objects&apos; lines were damaged or lost, so they went to the safe gate.</source>
        <translation>
            <numerusform>{n} 件物料的数据行损坏或丢失，已送往安全闸门。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} of the {total} samples are simulated. The figures describe no real product.</source>
        <translation>
            <numerusform>{total} 个样品中有 {n} 个是模拟的。这些指标不代表任何真实产品。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} older lots are left out.</source>
        <translation>
            <numerusform>已略去 {n} 个较早的批次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} pictures cannot be used.</source>
        <translation>
            <numerusform>{n} 张图片无法使用。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} reference grades</source>
        <translation>
            <numerusform>{n} 个参考等级</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} refused files stay out.</source>
        <translation>
            <numerusform>{n} 个被拒绝的文件不会导入。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rows have no actual grade and are left out.</source>
        <translation>
            <numerusform>{n} 行没有实际等级，已跳过。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rows have no prediction and are left out: coverage is {coverage}.</source>
        <translation>
            <numerusform>{n} 行没有预测结果，已跳过：覆盖率为 {coverage}。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rows repeat the features of others; identical rows shared a fold.</source>
        <translation>
            <numerusform>{n} 行的特征与其他行重复；相同的行已分在同一折。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rows were deleted from the project since they were imported, and stay out.</source>
        <translation>
            <numerusform>有 {n} 行在导入后已从项目中删除，不再导入。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} runs to make.</source>
        <translation>
            <numerusform>待执行 {n} 次运行。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples</source>
        <translation>
            <numerusform>{n} 个样品</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples are example pictures and are left out.</source>
        <translation>
            <numerusform>{n} 个样品是示例图片，已跳过。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples are graded, most often “{grade}” ({share}).</source>
        <translation>
            <numerusform>{n} 个样品已评级，最多的是“{grade}”（{share}）。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples are in no lot.</source>
        <translation>
            <numerusform>{n} 个样品不属于任何批次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples got no grade.</source>
        <translation>
            <numerusform>{n} 个样品未得到等级。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples have no picture: {names}.</source>
        <translation>
            <numerusform>{n} 个样品没有图片：{names}。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples have votes in conflict.</source>
        <translation>
            <numerusform>{n} 个样品的投票存在冲突。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples lack one of these values and are not drawn.</source>
        <translation>
            <numerusform>{n} 个样品缺少其中某个值，未绘出。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples of the project get their pictures.</source>
        <translation>
            <numerusform>项目中的 {n} 个样品将获得图片。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples of {size} look more like another grade than their own.</source>
        <translation>
            <numerusform>{size} 个样品中，有 {n} 个更像其他等级。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples stay unresolved, because their grades are too small to lose them.</source>
        <translation>
            <numerusform>{n} 个样品仍未解决，因其等级的样品太少，不能再移除。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples, none graded yet.</source>
        <translation>
            <numerusform>{n} 个样品，均未评级。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples.</source>
        <translation>
            <numerusform>{n} 个样品。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} settings are changed.</source>
        <translation>
            <numerusform>已更改 {n} 项设置。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} values are missing.</source>
        <translation>
            <numerusform>{n} 个值缺失。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} values lie outside the plot.</source>
        <translation>
            <numerusform>{n} 个值在图的范围之外。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} votes</source>
        <translation>
            <numerusform>{n} 票</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} votes are for “{grade}”, which {name} no longer has. Count them as:</source>
        <translation>
            <numerusform>有 {n} 票投给了“{grade}”，但 {name} 已没有该等级。将其计为：</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} votes are in conflict and were not counted.</source>
        <translation>
            <numerusform>{n} 票存在冲突，未计入。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} votes do not count: their sample, attribute or expert has been deleted.</source>
        <translation>
            <numerusform>{n} 票不计入：其样品、属性或专家已被删除。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} votes were entered.</source>
        <translation>
            <numerusform>已录入 {n} 票。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} withheld</source>
        <translation>
            <numerusform>暂扣 {n} 个</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{part} of {n} sorted objects went to “{bin}”.</source>
        <translation>
            <numerusform>已分选的 {n} 件物料中，{part} 进入“{bin}”。</numerusform>
        </translation>
    </message>
    <message>
        <source>{part} of {whole}</source>
        <translation>{part} / {whole}</translation>
    </message>
    <message>
        <source>{place} of {size}</source>
        <translation>{place} / {size}</translation>
    </message>
    <message>
        <source>{port} is in use. Close the program that holds it, such as a serial monitor or another GradeStudio window.</source>
        <translation>{port} 已被占用。请关闭占用它的程序，如串口监视器或另一个 GradeStudio 窗口。</translation>
    </message>
    <message>
        <source>{port} is no serial port, or does not take these settings: {cause}</source>
        <translation>{port} 不是串口，或不支持这些设置：{cause}</translation>
    </message>
    <message>
        <source>{port} was unplugged. Check the cable, then connect again.</source>
        <translation>{port} 已被拔出。请检查线缆后重新连接。</translation>
    </message>
    <message>
        <source>{project} copy</source>
        <translation>{project} 副本</translation>
    </message>
    <message>
        <source>{project} restored</source>
        <translation>{project} 恢复版</translation>
    </message>
    <message>
        <source>{project} samples</source>
        <translation>{project} 样品</translation>
    </message>
    <message>
        <source>{project} votes</source>
        <translation>{project} 投票</translation>
    </message>
    <message>
        <source>{rule} (this run)</source>
        <translation>{rule}（本次运行）</translation>
    </message>
    <message>
        <source>{rule} grades sample {name} as “{given}”; its true grade is “{true}”. Rules that get it right: {count} of {rules}.</source>
        <translation>{rule} 将样品 {name} 预测为“{given}”；其真实等级为“{true}”。{rules} 条规则中有 {count} 条预测正确。</translation>
    </message>
    <message>
        <source>{seconds} s ago</source>
        <translation>{seconds} 秒前</translation>
    </message>
    <message>
        <source>{shown} of {size}</source>
        <translation>{shown} / {size}</translation>
    </message>
    <message>
        <source>{size} samples of the locked test lot, against the consensus.</source>
        <translation>锁定测试批次的 {size} 个样品，对照共识。</translation>
    </message>
    <message>
        <source>{size} samples of the locked test lot, against the reference.</source>
        <translation>锁定测试批次的 {size} 个样品，对照参考值。</translation>
    </message>
    <message>
        <source>{size} samples, cross-validated against the consensus in {folds} folds.</source>
        <translation>{size} 个样品，对照共识进行 {folds} 折交叉验证。</translation>
    </message>
    <message>
        <source>{size} samples, cross-validated against the reference in {folds} folds.</source>
        <translation>{size} 个样品，对照参考值进行 {folds} 折交叉验证。</translation>
    </message>
    <message>
        <source>{state}, fingerprint {fingerprint}</source>
        <translation>{state}，指纹 {fingerprint}</translation>
    </message>
    <message numerus="yes">
        <source>{statistic}: {value} on {n} samples. Two experts vote alike {share} of the time.</source>
        <translation>
            <numerusform>{statistic}：{value}，基于 {n} 个样品。两位专家投票相同的比例为 {share}。</numerusform>
        </translation>
    </message>
    <message>
        <source>{step}: {name}</source>
        <translation>{step}：{name}</translation>
    </message>
    <message>
        <source>{table} graded</source>
        <translation>{table} 评级结果</translation>
    </message>
    <message>
        <source>{text} is not a range of cells such as A3:I79.</source>
        <translation>{text} 不是形如 A3:I79 的单元格区域。</translation>
    </message>
    <message>
        <source>{text} is not on the scale: {low} to {high} in steps of {step}.</source>
        <translation>{text} 不在标度内：{low} 至 {high}，步长 {step}。</translation>
    </message>
    <message>
        <source>{time}, at data state {state}</source>
        <translation>{time}，数据状态 {state}</translation>
    </message>
    <message>
        <source>{value} in the matrix is not a count.</source>
        <translation>矩阵中的 {value} 不是计数。</translation>
    </message>
    <message>
        <source>{value} is negative, but a matrix counts samples.</source>
        <translation>{value} 是负数，而矩阵中应为样品数。</translation>
    </message>
    <message>
        <source>{value} is not a whole count. Give numbers of samples, not shares, and without thousands marks.</source>
        <translation>{value} 不是整数。请填写样品数而非比例，且不要带千位分隔符。</translation>
    </message>
    <message>
        <source>{value} is too large for a count of samples.</source>
        <translation>{value} 作为样品数过大。</translation>
    </message>
    <message>
        <source>{value}; 95% interval {interval}; n = {size}</source>
        <translation>{value}；95% 区间 {interval}；n = {size}</translation>
    </message>
    <message>
        <source>{version}, as {old}</source>
        <translation>{version}（同 {old}）</translation>
    </message>
    <message>
        <source>{vote} in trial {trial}</source>
        <translation>{vote}（试次 {trial}）</translation>
    </message>
    <message>
        <source>{what} is {old} in the project and {new} in the table.</source>
        <translation>{what}：项目中为 {old}，表格中为 {new}。</translation>
    </message>
    <message>
        <source>{where} A sample belongs to only one group.</source>
        <translation>{where}一个样品只能属于一个分组。</translation>
    </message>
    <message>
        <source>{where} A sample has only one reference grade.</source>
        <translation>{where}一个样品只能有一个参考等级。</translation>
    </message>
    <message>
        <source>β must be a number above zero.</source>
        <translation>β 必须是大于零的数。</translation>
    </message>
    <message>
        <source>ε by feature and grade</source>
        <translation>各特征和等级的 ε</translation>
    </message>
    <message>
        <source>ε cannot be tuned yet</source>
        <translation>暂时无法调优 ε</translation>
    </message>
    <message>
        <source>ε in each feature&apos;s units</source>
        <translation>以各特征单位计的 ε</translation>
    </message>
    <message>
        <source>ε is a distance in the feature&apos;s units: type a number from 0 up.</source>
        <translation>ε 是以特征单位计的距离：请输入不小于 0 的数。</translation>
    </message>
    <message>
        <source>ε, in the feature&apos;s units</source>
        <translation>ε，以特征的单位计</translation>
    </message>
    <message>
        <source>ε-voting, as published</source>
        <translation>ε 投票（原版）</translation>
    </message>
    <message>
        <source>ε-voting, calibrated</source>
        <translation>ε 投票（校准）</translation>
    </message>
    <message>
        <source>ε-voting, cleaned</source>
        <translation>ε 投票（清洗）</translation>
    </message>
    <message>
        <source>ε-voting, support sets</source>
        <translation>ε 投票（支持集）</translation>
    </message>
    <message>
        <source>“{column}” is empty, so the grades rest on the others.</source>
        <translation>“{column}”为空，因此等级依据其他列得出。</translation>
    </message>
    <message>
        <source>“{expert}” was right and the model wrong</source>
        <translation>“{expert}”判对而模型判错</translation>
    </message>
    <message>
        <source>“{feature}” has no ε in use.</source>
        <translation>“{feature}”没有使用中的 ε。</translation>
    </message>
    <message>
        <source>“{first}” and “{second}” differ</source>
        <translation>“{first}”与“{second}”预测不同</translation>
    </message>
    <message>
        <source>“{first}” is better than “{second}”.</source>
        <translation>“{first}”优于“{second}”。</translation>
    </message>
    <message>
        <source>“{first}” is worse than “{second}”.</source>
        <translation>“{first}”不如“{second}”。</translation>
    </message>
    <message>
        <source>“{grade}”</source>
        <translation>“{grade}”</translation>
    </message>
    <message>
        <source>“{grade}” and below</source>
        <translation>“{grade}”及以下</translation>
    </message>
    <message>
        <source>“{grade}” is not on the scale.</source>
        <translation>“{grade}”不在标度内。</translation>
    </message>
    <message>
        <source>“{grade}” would go to gate {gate}, but the sorter has only gates 0 to {last}.</source>
        <translation>“{grade}”将送往闸门 {gate}，但分选机只有闸门 0 至 {last}。</translation>
    </message>
    <message>
        <source>“{lot}” is locked: nothing learns from it.</source>
        <translation>“{lot}”已锁定，不会用于任何学习。</translation>
    </message>
    <message numerus="yes">
        <source>“{method}” gives {graded} of {total} samples a grade; {n} are ties.</source>
        <translation>
            <numerusform>“{method}”为 {total} 个样品中的 {graded} 个给出等级；{n} 个为平票。</numerusform>
        </translation>
    </message>
    <message>
        <source>“{method}” would change no sample&apos;s grade.</source>
        <translation>“{method}”不会改变任何样品的等级。</translation>
    </message>
    <message>
        <source>“{method}” would change the grade of {changed} of {total} samples, {worse} for the worse.</source>
        <translation>“{method}”将改变 {total} 个样品中 {changed} 个的等级，其中 {worse} 个降低。</translation>
    </message>
    <message>
        <source>“{method}” would change the grade of {changed} of {total} samples.</source>
        <translation>“{method}”将改变 {total} 个样品中 {changed} 个的等级。</translation>
    </message>
    <message numerus="yes">
        <source>“{model}” has the best mean rank, {rank}, over {n} attributes.</source>
        <translation>
            <numerusform>在 {n} 个属性上，“{model}”的平均名次最好，为 {rank}。</numerusform>
        </translation>
    </message>
    <message>
        <source>“{model}” is better than all the others.</source>
        <translation>“{model}”优于其他所有分类器。</translation>
    </message>
    <message>
        <source>“{model}” leads, but we cannot tell it apart from {count} of the others.</source>
        <translation>“{model}”领先，但与另外 {count} 个无显著差异。</translation>
    </message>
    <message>
        <source>“{model}” leads, but we cannot tell it apart from “{second}” or “{third}”.</source>
        <translation>“{model}”领先，但与“{second}”和“{third}”无显著差异。</translation>
    </message>
    <message>
        <source>“{model}” leads, but we cannot tell it apart from “{second}”.</source>
        <translation>“{model}”领先，但与“{second}”无显著差异。</translation>
    </message>
    <message>
        <source>“{model}” ranks a sample of “{grade}” above one of another grade in {share} of pairs.</source>
        <translation>在 {share} 的样品对中，“{model}”将“{grade}”样品排在其他等级的样品之前。</translation>
    </message>
    <message>
        <source>“{model}” ranks a sample of “{grade}” above one of “{rival}” in {share} of pairs.</source>
        <translation>在 {share} 的样品对中，“{model}”将“{grade}”样品排在“{rival}”样品之前。</translation>
    </message>
    <message>
        <source>“{model}” would take long, and was left out.</source>
        <translation>“{model}”耗时过长，已跳过。</translation>
    </message>
    <message>
        <source>“{name}” follows from other attributes. Grade those.</source>
        <translation>“{name}”由其他属性得出。请评定那些属性。</translation>
    </message>
    <message>
        <source>“{name}” has no reference grades.</source>
        <translation>“{name}”没有参考等级。</translation>
    </message>
    <message>
        <source>“{name}” has no votes.</source>
        <translation>“{name}”没有投票。</translation>
    </message>
    <message>
        <source>“{name}” has the score {score}, which that range leaves out.</source>
        <translation>“{name}”已有分数 {score}，不在该范围内。</translation>
    </message>
    <message numerus="yes">
        <source>“{name}” has {n} lots.</source>
        <translation>
            <numerusform>“{name}”有 {n} 个批次。</numerusform>
        </translation>
    </message>
    <message>
        <source>“{name}” holds text. Compare it with = or !=.</source>
        <translation>“{name}”是文本。请用 = 或 != 比较。</translation>
    </message>
    <message>
        <source>“{name}” is given twice.</source>
        <translation>“{name}”重复指定。</translation>
    </message>
    <message>
        <source>“{name}” is in the subset of {size}.</source>
        <translation>“{name}”在大小为 {size} 的子集中。</translation>
    </message>
    <message>
        <source>“{name}” is not in the subset of {size}.</source>
        <translation>“{name}”不在大小为 {size} 的子集中。</translation>
    </message>
    <message>
        <source>“{name}” is scored from {low} to {high}.</source>
        <translation>“{name}”的评分范围是 {low} 至 {high}。</translation>
    </message>
    <message>
        <source>“{other}” follows from “{name}”. Remove it first.</source>
        <translation>“{other}”由“{name}”得出，请先移除前者。</translation>
    </message>
    <message>
        <source>“{other}” is not worse than “{grade}”.</source>
        <translation>“{other}”并不比“{grade}”差。</translation>
    </message>
    <message>
        <source>“{text}” is no baud rate.</source>
        <translation>“{text}”不是有效的波特率。</translation>
    </message>
    <message>
        <source>“{text}” is none of your samples here.</source>
        <translation>“{text}”不是您在此要评的样品。</translation>
    </message>
    <message>
        <source>“{text}” is not a finite number.</source>
        <translation>“{text}”不是有限数。</translation>
    </message>
    <message>
        <source>“{text}” is not a share. Write it as 0.1 or as 10%.</source>
        <translation>“{text}”不是比例。请写成 0.1 或 10%。</translation>
    </message>
    <message>
        <source>“{text}” is not one of the grades: {names}.</source>
        <translation>“{text}”不是以下等级之一：{names}。</translation>
    </message>
    <message>
        <source>“{text}” is not the number of a gate.</source>
        <translation>“{text}”不是闸门编号。</translation>
    </message>
    <message>
        <source>“{text}” should read GRADE=SHARE, as in I=0.1.</source>
        <translation>“{text}”应写成 GRADE=SHARE，如 I=0.1。</translation>
    </message>
    <message>
        <source>“{text}” should read NAME=VALUE, with one of {names}.</source>
        <translation>“{text}”应写成 NAME=VALUE，名称为以下之一：{names}。</translation>
    </message>
    <message>
        <source>√(precision × recall)</source>
        <translation>√(精确率 × 召回率)</translation>
    </message>
    <message>
        <source>Compare||tab</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Grade||tab</source>
        <translation>评级</translation>
    </message>
    <message>
        <source>Score||verb</source>
        <translation>评分</translation>
    </message>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
    <message numerus="yes">
        <source>(and {n} more alarms)</source>
        <translation>
            <numerusform>（另有 {n} 条报警）</numerusform>
        </translation>
    </message>
    <message>
        <source>--override needs --operator NAME and --reason TEXT, which the lot records.</source>
        <translation>--override 需与 --operator NAME 和 --reason TEXT 一起使用，两者将记入批次。</translation>
    </message>
    <message>
        <source>1.1 and 1.10</source>
        <translation>1.1 与 1.10</translation>
    </message>
    <message>
        <source>95% interval {interval}, effective n = {size}.</source>
        <translation>95% 区间 {interval}，有效 n = {size}。</translation>
    </message>
    <message>
        <source>A Modbus TCP unit id is from 0 to 255.</source>
        <translation>Modbus TCP 单元标识符须在 0 至 255 之间。</translation>
    </message>
    <message>
        <source>A Modbus timeout is above 0 and at most 60 seconds.</source>
        <translation>Modbus 超时时间须大于 0 且不超过 60 秒。</translation>
    </message>
    <message>
        <source>A PIN has at least {count} digits, and nothing else.</source>
        <translation>PIN 码至少 {count} 位，且只能包含数字。</translation>
    </message>
    <message>
        <source>A PLC times its own gates.</source>
        <translation>PLC 自行控制闸门时序。</translation>
    </message>
    <message>
        <source>A challenger cannot be trained on the references of a derived attribute.</source>
        <translation>无法用派生属性的参考值训练候选程序。</translation>
    </message>
    <message>
        <source>A check piece has failed on {name}. One must pass on that channel.</source>
        <translation>核查件在 {name} 上未通过。该通道必须通过一次核查。</translation>
    </message>
    <message>
        <source>A comma, as in 1.234,5</source>
        <translation>逗号，如 1.234,5</translation>
    </message>
    <message>
        <source>A gross weight and a tare, but no net weight.</source>
        <translation>有毛重和皮重，但没有净重。</translation>
    </message>
    <message>
        <source>A lot is being sorted.</source>
        <translation>有批次正在分选。</translation>
    </message>
    <message>
        <source>A point, as in 1,234.5</source>
        <translation>点号，如 1,234.5</translation>
    </message>
    <message>
        <source>A run that was tuned by hand on these samples cannot prove a limit on them. Train without the values that you set, or remove the limits.</source>
        <translation>在这些样品上手动调优过的运行，不能再用这些样品证实限值。请去掉手动设置的值后再训练，或移除限值。</translation>
    </message>
    <message>
        <source>A score on one of these edges goes below it. Once you drag or type an edge, it goes above.</source>
        <translation>恰在这些分界点上的分数归入较低区间。拖动或输入分界点后，则归入较高区间。</translation>
    </message>
    <message>
        <source>A sorting program is frozen, so it takes no --gate or --channel. Deploy a new version.</source>
        <translation>分选程序已固化，不接受 --gate 或 --channel。请部署新版本。</translation>
    </message>
    <message>
        <source>A stuck sensor, or its repair</source>
        <translation>传感器卡值或恢复</translation>
    </message>
    <message>
        <source>Acknowledge</source>
        <translation>确认报警</translation>
    </message>
    <message>
        <source>Acknowledged at {time}.</source>
        <translation>已于 {time} 确认。</translation>
    </message>
    <message>
        <source>Acknowledged at {time}; not resolved.</source>
        <translation>已于 {time} 确认；尚未消除。</translation>
    </message>
    <message>
        <source>Add {options}.</source>
        <translation>请添加 {options}。</translation>
    </message>
    <message>
        <source>Alarm</source>
        <translation>报警</translation>
    </message>
    <message>
        <source>Alarm coil</source>
        <translation>报警线圈</translation>
    </message>
    <message>
        <source>All audited lots</source>
        <translation>所有已抽检批次</translation>
    </message>
    <message>
        <source>All features together score clearly more: {accuracy}.</source>
        <translation>使用全部特征时得分明显更高：{accuracy}。</translation>
    </message>
    <message>
        <source>An audit is drawn from the lot&apos;s log, which is missing.</source>
        <translation>抽检需根据批次日志抽样，但日志缺失。</translation>
    </message>
    <message>
        <source>An audit needs an expert. Add one in the Grade tab.</source>
        <translation>抽检需要专家。请在“评级”选项卡中添加。</translation>
    </message>
    <message>
        <source>An audit needs exactly one attribute with the lot&apos;s grades: {grades}.</source>
        <translation>抽检要求恰有一个属性具有该批次的等级：{grades}。</translation>
    </message>
    <message>
        <source>An implausible reading went to the safe gate. {cause}</source>
        <translation>读数不合理的物料已送往安全闸门。{cause}</translation>
    </message>
    <message>
        <source>An override needs your name and a reason.</source>
        <translation>强制放行需要填写您的姓名和理由。</translation>
    </message>
    <message>
        <source>Are its last cells empty? If it is cut off or lacks another cell, correct the file.</source>
        <translation>该行末尾的单元格是否为空？如果该行被截断或缺少其他单元格，请修正文件。</translation>
    </message>
    <message>
        <source>Are {first} and {second} different grades, or the same?</source>
        <translation>{first} 和 {second} 是不同的等级，还是同一等级？</translation>
    </message>
    <message>
        <source>Arm and resume</source>
        <translation>启用闸门并继续</translation>
    </message>
    <message>
        <source>Arm and resume this lot</source>
        <translation>启用闸门并继续此批次</translation>
    </message>
    <message>
        <source>Asks for the weight with Q, about twice a second.</source>
        <translation>用 Q 命令查询重量，每秒约两次。</translation>
    </message>
    <message>
        <source>Audit</source>
        <translation>抽检</translation>
    </message>
    <message>
        <source>Audit of {lot}</source>
        <translation>{lot} 的抽检</translation>
    </message>
    <message>
        <source>Audit planned</source>
        <translation>已安排抽检</translation>
    </message>
    <message>
        <source>Audit the lot {name}</source>
        <translation>抽检批次 {name}</translation>
    </message>
    <message>
        <source>Audit this lot</source>
        <translation>抽检此批次</translation>
    </message>
    <message>
        <source>Audited</source>
        <translation>已抽检</translation>
    </message>
    <message>
        <source>Audited purity</source>
        <translation>抽检纯度</translation>
    </message>
    <message>
        <source>Balance: A&amp;D platform scale (HV-G, HW-G)</source>
        <translation>天平：A&amp;D 台秤 (HV-G, HW-G)</translation>
    </message>
    <message>
        <source>Ban features</source>
        <translation>禁用特征</translation>
    </message>
    <message>
        <source>Best guess</source>
        <translation>最佳猜测</translation>
    </message>
    <message>
        <source>By chance</source>
        <translation>随机水平</translation>
    </message>
    <message>
        <source>Cannot connect to {address}: {cause}. Check the address, the cable and the device&apos;s power.</source>
        <translation>无法连接到 {address}：{cause}。请检查地址、线缆和设备电源。</translation>
    </message>
    <message>
        <source>Cannot use {file}: {reason}.</source>
        <translation>无法使用 {file}：{reason}。</translation>
    </message>
    <message>
        <source>Challenger</source>
        <translation>候选程序</translation>
    </message>
    <message>
        <source>Challenger to {program}</source>
        <translation>{program} 的候选程序</translation>
    </message>
    <message>
        <source>Change product</source>
        <translation>切换产品</translation>
    </message>
    <message>
        <source>Change the shadow program</source>
        <translation>更改影子程序</translation>
    </message>
    <message>
        <source>Choose a program with --name and --version: {programs}.</source>
        <translation>请用 --name 和 --version 选择程序：{programs}。</translation>
    </message>
    <message>
        <source>Choose the port, or type its name or tcp://HOST:PORT</source>
        <translation>选择端口，或输入端口名称或 tcp://HOST:PORT</translation>
    </message>
    <message>
        <source>Choose the role of {column}.</source>
        <translation>请选择 {column} 的角色。</translation>
    </message>
    <message numerus="yes">
        <source>Column {column} has {n} results beyond a detection limit. For example, {cell} counts as {value}.</source>
        <translation>
            <numerusform>{column} 列有 {n} 个结果在检测限之外。例如，{cell} 按 {value} 计。</numerusform>
        </translation>
    </message>
    <message>
        <source>Compared lots</source>
        <translation>参与比较的批次</translation>
    </message>
    <message>
        <source>Connected, {state}.</source>
        <translation>已连接，{state}。</translation>
    </message>
    <message>
        <source>Current PIN</source>
        <translation>当前 PIN 码</translation>
    </message>
    <message>
        <source>Dead channel: {channels}. It sends no readings.</source>
        <translation>通道无信号：{channels}。未发送读数。</translation>
    </message>
    <message>
        <source>Deploy</source>
        <translation>部署</translation>
    </message>
    <message>
        <source>Deploy a program first.</source>
        <translation>请先部署程序。</translation>
    </message>
    <message>
        <source>Deploy {program}</source>
        <translation>部署 {program}</translation>
    </message>
    <message>
        <source>Deployed</source>
        <translation>已部署</translation>
    </message>
    <message>
        <source>Different grades</source>
        <translation>不同等级</translation>
    </message>
    <message>
        <source>Double-click to rename a channel&apos;s feature, or empty it to skip it. A value is captured only between Min and Max, and if it has varied by no more than Variation for a second. Empty a limit for its default.</source>
        <translation>双击可重命名通道的特征，清空则跳过该通道。数值介于“最小值”和“最大值”之间，且一秒内的变化不超过“波动量”时才会采集。清空限值即使用默认值。</translation>
    </message>
    <message>
        <source>Drag an edge, or type them. A score on an edge gets the better grade.</source>
        <translation>拖动或输入分界点。恰在分界点上的分数归入较好的等级。</translation>
    </message>
    <message>
        <source>Drawing the sample</source>
        <translation>正在抽样</translation>
    </message>
    <message>
        <source>Each column is a sample</source>
        <translation>每列为一个样品</translation>
    </message>
    <message>
        <source>Effective n</source>
        <translation>有效 n</translation>
    </message>
    <message>
        <source>Ended by a fault</source>
        <translation>因故障结束</translation>
    </message>
    <message>
        <source>Every feature looks like an identifier, such as “{name}”. If it is a measurement, confirm its role in the Samples tab.</source>
        <translation>所有特征都像是标识符，如“{name}”。如果它是测量值，请在“样品”选项卡中确认其角色。</translation>
    </message>
    <message>
        <source>Experts graded a random sample of each bin blind. The intervals are exact for sampling without replacement, and take the experts&apos; consensus as the true grade.</source>
        <translation>专家对各料箱的随机样本进行了盲评。所示区间为不放回抽样的精确区间，并以专家共识作为真实等级。</translation>
    </message>
    <message>
        <source>Export the program</source>
        <translation>导出程序</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Failed check</source>
        <translation>未通过的核查</translation>
    </message>
    <message>
        <source>Failed checks</source>
        <translation>未通过的核查</translation>
    </message>
    <message>
        <source>Failed its qualification in “{lot}”.</source>
        <translation>未通过“{lot}”的验收。</translation>
    </message>
    <message>
        <source>Fault</source>
        <translation>故障</translation>
    </message>
    <message>
        <source>Fault: stopped</source>
        <translation>故障：已停止</translation>
    </message>
    <message>
        <source>Filter the lots</source>
        <translation>筛选批次</translation>
    </message>
    <message>
        <source>Find logs</source>
        <translation>查找日志</translation>
    </message>
    <message>
        <source>Find logs…</source>
        <translation>查找日志…</translation>
    </message>
    <message>
        <source>First register</source>
        <translation>起始寄存器</translation>
    </message>
    <message numerus="yes">
        <source>Found {n} logs.</source>
        <translation>
            <numerusform>找到 {n} 个日志。</numerusform>
        </translation>
    </message>
    <message>
        <source>Gate {gate} breaks the limit on “{grade}”.</source>
        <translation>闸门 {gate} 会使“{grade}”超出限值。</translation>
    </message>
    <message>
        <source>Gate {gate} has no timing in the calibration.</source>
        <translation>校准中没有闸门 {gate} 的时序。</translation>
    </message>
    <message numerus="yes">
        <source>Graded: {graded} of {n} drawn objects ({withheld} withheld by the sorter).</source>
        <translation>
            <numerusform>已评级：所抽 {n} 件物料中的 {graded} 件（{withheld} 件由分选机暂扣）。</numerusform>
        </translation>
    </message>
    <message>
        <source>Grower</source>
        <translation>种植户</translation>
    </message>
    <message>
        <source>Grower, variety, operator, shift</source>
        <translation>种植户、品种、操作员、班次</translation>
    </message>
    <message>
        <source>Grower, variety, shift…</source>
        <translation>种植户、品种、班次…</translation>
    </message>
    <message>
        <source>HOST, or HOST:PORT if the port is not {port}</source>
        <translation>HOST；端口不是 {port} 时填 HOST:PORT</translation>
    </message>
    <message>
        <source>How is this meant?</source>
        <translation>此处应如何理解？</translation>
    </message>
    <message>
        <source>Implausible or unlike anything in training</source>
        <translation>不合理或与训练样品均不相似</translation>
    </message>
    <message>
        <source>In shadow, “{program}” decided {share} of the objects alike.</source>
        <translation>影子运行中，“{program}”对 {share} 的物料作出了相同判定。</translation>
    </message>
    <message>
        <source>In the next lots, the challenger grades every object but moves no gate.</source>
        <translation>在后续批次中，候选程序为每件物料判级，但不驱动闸门。</translation>
    </message>
    <message>
        <source>Input or output failed: {reason}.</source>
        <translation>输入或输出失败：{reason}。</translation>
    </message>
    <message>
        <source>Input {number} has no channel. Name one.</source>
        <translation>输入 {number} 没有对应的通道。请指定一个。</translation>
    </message>
    <message>
        <source>Interlock</source>
        <translation>联锁</translation>
    </message>
    <message>
        <source>Interlock: gates held safe</source>
        <translation>联锁：闸门保持安全状态</translation>
    </message>
    <message>
        <source>It shows millimetres with four decimals</source>
        <translation>以毫米显示，带四位小数</translation>
    </message>
    <message>
        <source>Joined rows {first}–{last} into the columns&apos; names.</source>
        <translation>已将第 {first}–{last} 行合并为列名。</translation>
    </message>
    <message>
        <source>Keep as a run</source>
        <translation>保留为运行</translation>
    </message>
    <message>
        <source>Keep open</source>
        <translation>暂不关闭</translation>
    </message>
    <message numerus="yes">
        <source>Left out {n} rows that describe the columns (rows {rows}).</source>
        <translation>
            <numerusform>已跳过 {n} 行对各列的说明（第 {rows} 行）。</numerusform>
        </translation>
    </message>
    <message>
        <source>Lock the set-up</source>
        <translation>锁定设置</translation>
    </message>
    <message>
        <source>Log missing</source>
        <translation>日志缺失</translation>
    </message>
    <message>
        <source>Lost, reconnecting</source>
        <translation>连接中断，正在重连</translation>
    </message>
    <message>
        <source>Lot or operator</source>
        <translation>批次或操作员</translation>
    </message>
    <message>
        <source>Lots</source>
        <translation>批次</translation>
    </message>
    <message>
        <source>Lots over time</source>
        <translation>批次趋势</translation>
    </message>
    <message>
        <source>Macro by chance</source>
        <translation>宏平均随机水平</translation>
    </message>
    <message>
        <source>Make this the program that the sorter runs.</source>
        <translation>将此程序设为分选机运行的程序。</translation>
    </message>
    <message>
        <source>Max</source>
        <translation>最大值</translation>
    </message>
    <message>
        <source>Measure a known piece that had no part in the adjustment. If it passes, that alone renews a calibration. A failure is recorded, and stops the device until a check passes.</source>
        <translation>请测量一件未参与调整的已知件。只要通过，校准即可续期。未通过则记录在案，设备停用，直至核查通过。</translation>
    </message>
    <message>
        <source>Measured</source>
        <translation>实测值</translation>
    </message>
    <message>
        <source>Micro by chance</source>
        <translation>微平均随机水平</translation>
    </message>
    <message>
        <source>Min</source>
        <translation>最小值</translation>
    </message>
    <message>
        <source>Missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>Modbus TCP</source>
        <translation>Modbus TCP</translation>
    </message>
    <message>
        <source>Name the PLC&apos;s measurements in register order: --plc-channels &quot;mass (g), size (mm)&quot;.</source>
        <translation>请按寄存器顺序指定 PLC 的测量项：--plc-channels &quot;质量 (g), 尺寸 (mm)&quot;。</translation>
    </message>
    <message>
        <source>Name the PLC&apos;s measurements in the order of its registers, at most {count}: mass (g), size (mm).</source>
        <translation>请按寄存器顺序填写 PLC 的测量项，至多 {count} 项，如：质量 (g), 尺寸 (mm)。</translation>
    </message>
    <message>
        <source>Nearly identical rows occur across the groups, so the figures may be optimistic.</source>
        <translation>不同组之间存在几乎相同的行，因此指标可能偏乐观。</translation>
    </message>
    <message>
        <source>New PIN</source>
        <translation>新 PIN 码</translation>
    </message>
    <message>
        <source>New PIN again</source>
        <translation>确认新 PIN 码</translation>
    </message>
    <message>
        <source>New version or program…</source>
        <translation>新版本或新程序…</translation>
    </message>
    <message>
        <source>No alarm</source>
        <translation>无报警</translation>
    </message>
    <message>
        <source>No audited object got this grade.</source>
        <translation>没有抽检物料被判为此等级。</translation>
    </message>
    <message>
        <source>No better than chance</source>
        <translation>不优于随机水平</translation>
    </message>
    <message>
        <source>No graded object is from a bin that was shipped.</source>
        <translation>已评级的物料均非来自已出货的料箱。</translation>
    </message>
    <message>
        <source>No lot matches the filter.</source>
        <translation>没有符合筛选条件的批次。</translation>
    </message>
    <message>
        <source>No object of “{lot}” reached a gate with valid readings.</source>
        <translation>“{lot}”中没有读数有效且到达闸门的物料。</translation>
    </message>
    <message>
        <source>No program is deployed</source>
        <translation>未部署程序</translation>
    </message>
    <message>
        <source>No program is deployed on this sorter.</source>
        <translation>此分选机上未部署程序。</translation>
    </message>
    <message>
        <source>No search, tab or command learns from the selected features</source>
        <translation>任何搜索、选项卡或命令都不会用所选特征学习</translation>
    </message>
    <message>
        <source>No training sample votes for it.</source>
        <translation>没有训练样品为它投票。</translation>
    </message>
    <message>
        <source>No verdict: feed pieces of {grades} too.</source>
        <translation>暂无结论：还需投入以下等级的物料：{grades}。</translation>
    </message>
    <message numerus="yes">
        <source>No verdict: the gates were safe for {n} pieces. Feed a new test lot.</source>
        <translation>
            <numerusform>暂无结论：有 {n} 件物料通过时闸门处于安全状态。请投入新的测试批次。</numerusform>
        </translation>
    </message>
    <message>
        <source>None</source>
        <translation>无</translation>
    </message>
    <message>
        <source>Not a grade: it may be far off.</source>
        <translation>并非评级结果，可能偏差很大。</translation>
    </message>
    <message>
        <source>Not acknowledged.</source>
        <translation>未确认。</translation>
    </message>
    <message>
        <source>Not deployed</source>
        <translation>未部署</translation>
    </message>
    <message>
        <source>Not detected</source>
        <translation>未检出</translation>
    </message>
    <message>
        <source>Not proven</source>
        <translation>未证实</translation>
    </message>
    <message>
        <source>Not qualified by a test lot.</source>
        <translation>未经测试批次验收。</translation>
    </message>
    <message>
        <source>Nothing was shipped from this bin.</source>
        <translation>此料箱没有出货。</translation>
    </message>
    <message>
        <source>Objects drawn from all bins. Withheld objects and limited bins may add more.</source>
        <translation>从所有料箱抽取的物料数。暂扣的物料和设有限值的料箱可能使数量增加。</translation>
    </message>
    <message numerus="yes">
        <source>On {n} audited objects.</source>
        <translation>
            <numerusform>基于 {n} 件抽检物料。</numerusform>
        </translation>
    </message>
    <message>
        <source>One gauge measures the channels in turn</source>
        <translation>一台量具依次测量各通道</translation>
    </message>
    <message>
        <source>Only a lot that a fault ended or that was interrupted can be resumed.</source>
        <translation>只有因故障结束或被中断的批次才能继续。</translation>
    </message>
    <message>
        <source>Operator PIN</source>
        <translation>操作员 PIN 码</translation>
    </message>
    <message>
        <source>Operator screen</source>
        <translation>操作员界面</translation>
    </message>
    <message>
        <source>Outside its tolerance on {channels}.</source>
        <translation>以下通道超出允差：{channels}。</translation>
    </message>
    <message>
        <source>Overridden by {name}: {reason}</source>
        <translation>已由 {name} 强制放行：{reason}</translation>
    </message>
    <message>
        <source>Override</source>
        <translation>强制放行</translation>
    </message>
    <message>
        <source>Override…</source>
        <translation>强制放行…</translation>
    </message>
    <message>
        <source>PIN</source>
        <translation>PIN 码</translation>
    </message>
    <message>
        <source>PIN…</source>
        <translation>PIN 码…</translation>
    </message>
    <message>
        <source>Pick list</source>
        <translation>取样单</translation>
    </message>
    <message>
        <source>Pick list…</source>
        <translation>取样单…</translation>
    </message>
    <message>
        <source>Plotted grade</source>
        <translation>图中等级</translation>
    </message>
    <message>
        <source>Position in the bin</source>
        <translation>在料箱中的序位</translation>
    </message>
    <message>
        <source>Product</source>
        <translation>产品</translation>
    </message>
    <message>
        <source>Product drift: this share of the apples reads sweeter, and is Reject.</source>
        <translation>产品漂移：此比例的苹果测得的糖度偏高，但属于等外品。</translation>
    </message>
    <message>
        <source>Program</source>
        <translation>程序</translation>
    </message>
    <message>
        <source>Program name</source>
        <translation>程序名称</translation>
    </message>
    <message>
        <source>Promote</source>
        <translation>转为正式</translation>
    </message>
    <message numerus="yes">
        <source>Proof needs about {n} more pieces, of the grades in the same proportions.</source>
        <translation>
            <numerusform>要证实还需约 {n} 件，各等级比例保持不变。</numerusform>
        </translation>
    </message>
    <message>
        <source>Provable: a limit of {share}, with {part} yield.</source>
        <translation>可证实：限值 {share}，得率 {part}。</translation>
    </message>
    <message>
        <source>Purity of {bin}</source>
        <translation>{bin}的纯度</translation>
    </message>
    <message>
        <source>Qualified by “{lot}”.</source>
        <translation>已通过“{lot}”的验收。</translation>
    </message>
    <message>
        <source>Quote the cells that hold the separator, or choose another separator.</source>
        <translation>请给含分隔符的单元格加上引号，或另选分隔符。</translation>
    </message>
    <message>
        <source>Read each column of the file as a sample, so rows and columns are swapped.</source>
        <translation>已将文件的每一列读作一个样品，即行列互换。</translation>
    </message>
    <message>
        <source>Read the text as {encoding}, which gives {example}. If that is garbled, choose another encoding.</source>
        <translation>已按 {encoding} 读取文本，得到 {example}。如为乱码，请另选编码。</translation>
    </message>
    <message numerus="yes">
        <source>Read {n} columns that are hidden in the sheet: {names}.</source>
        <translation>
            <numerusform>已读取工作表中隐藏的 {n} 列：{names}。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Read {n} rows that are hidden in the sheet (rows {rows}).</source>
        <translation>
            <numerusform>已读取工作表中隐藏的 {n} 行（第 {rows} 行）。</numerusform>
        </translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Record a failed check of {name}</source>
        <translation>记录 {name} 未通过的核查</translation>
    </message>
    <message>
        <source>Remove the operator PIN</source>
        <translation>移除操作员 PIN 码</translation>
    </message>
    <message>
        <source>Resolved; waits to be acknowledged.</source>
        <translation>已消除；等待确认。</translation>
    </message>
    <message>
        <source>Resume the lot {name}</source>
        <translation>继续批次 {name}</translation>
    </message>
    <message>
        <source>Retrain</source>
        <translation>重新训练</translation>
    </message>
    <message>
        <source>Roll back</source>
        <translation>回退</translation>
    </message>
    <message>
        <source>Roll back to {program}</source>
        <translation>回退到 {program}</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: {value} is ambiguous, as its mark may set off decimals or thousands. Which decimal mark does the table use?</source>
        <translation>第 {row} 行 {column} 列：{value} 有歧义，其中的符号可能是小数点，也可能是千位分隔符。表格使用哪种小数点符号？</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: {value} states no detection limit. Do such results count as zero, or as missing?</source>
        <translation>第 {row} 行 {column} 列：{value} 未注明检测限。此类结果按零计，还是按缺失处理？</translation>
    </message>
    <message>
        <source>Run in shadow</source>
        <translation>影子运行</translation>
    </message>
    <message>
        <source>Runs the register handshake and reads its objects. All go to the safe gate until you arm it.</source>
        <translation>通过寄存器握手读取物料数据。启用闸门前，所有物料都送往安全闸门。</translation>
    </message>
    <message>
        <source>Same classifier</source>
        <translation>相同分类器</translation>
    </message>
    <message>
        <source>Sample size</source>
        <translation>样本量</translation>
    </message>
    <message>
        <source>Samples whose ids differ only in their last part shared a fold.</source>
        <translation>编号仅末段不同的样品分在同一折。</translation>
    </message>
    <message>
        <source>Samples whose “{name}” differs only in its last part shared a fold.</source>
        <translation>“{name}”仅末段不同的样品分在同一折。</translation>
    </message>
    <message>
        <source>Samples with the same {column} mostly have the same grade. If it names a lot or an object, it is a group; if new samples will have the same values, it is a feature.</source>
        <translation>{column} 相同的样品大多等级也相同。如果它标识批次或物料，则为分组；如果新样品也会有这些取值，则为特征。</translation>
    </message>
    <message numerus="yes">
        <source>Samples with the same “{name}” shared a fold ({n} groups).</source>
        <translation>
            <numerusform>“{name}”相同的样品分在同一折（{n} 组）。</numerusform>
        </translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save the program {name}</source>
        <translation>保存程序 {name}</translation>
    </message>
    <message>
        <source>Send withheld objects and a random sample of each bin to the experts, as a blind round. Their grades estimate the purity that was shipped.</source>
        <translation>将暂扣的物料和各料箱的随机样本交给专家进行一轮盲评。根据其评级估计出货的纯度。</translation>
    </message>
    <message>
        <source>Set the PIN that locks the set-up away from the operator screen.</source>
        <translation>设置 PIN 码，防止从操作员界面进入设置。</translation>
    </message>
    <message>
        <source>Set the operator PIN</source>
        <translation>设置操作员 PIN 码</translation>
    </message>
    <message>
        <source>Set-up…</source>
        <translation>设置…</translation>
    </message>
    <message>
        <source>Severity</source>
        <translation>级别</translation>
    </message>
    <message>
        <source>Share (95% interval)</source>
        <translation>占比（95% 区间）</translation>
    </message>
    <message>
        <source>Shares are computed at the model&apos;s incoming mix: {mix}.</source>
        <translation>占比按模型的来料构成计算：{mix}。</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>班次</translation>
    </message>
    <message>
        <source>Simulate the experts</source>
        <translation>模拟专家评级</translation>
    </message>
    <message>
        <source>Simulate the experts&apos; votes</source>
        <translation>模拟专家投票</translation>
    </message>
    <message>
        <source>Sort in spite of the interlock. The lot records your name and reason.</source>
        <translation>忽略联锁进行分选。您的姓名和理由将记入批次。</translation>
    </message>
    <message>
        <source>Sorted lots are compared and audited here.</source>
        <translation>在此比较和抽检已分选的批次。</translation>
    </message>
    <message>
        <source>Sorted samples</source>
        <translation>已分选的样品</translation>
    </message>
    <message>
        <source>Sorted without limits</source>
        <translation>不设限值的分选结果</translation>
    </message>
    <message>
        <source>Sorted without the unproven limits</source>
        <translation>不计未证实限值的分选结果</translation>
    </message>
    <message>
        <source>Sorter: PLC over Modbus RTU</source>
        <translation>分选机：PLC (Modbus RTU)</translation>
    </message>
    <message>
        <source>Sorter: PLC over Modbus TCP</source>
        <translation>分选机：PLC (Modbus TCP)</translation>
    </message>
    <message>
        <source>Sorting program</source>
        <translation>分选程序</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Stop and close</source>
        <translation>停止并关闭</translation>
    </message>
    <message>
        <source>Stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>Stuck channel: {channels}. It has not changed since object {number}; inspect what was sorted since.</source>
        <translation>通道卡值：{channels}。自第 {number} 件物料起读数未变；请复检此后分选的物料。</translation>
    </message>
    <message>
        <source>Takes a reading when you press the data key. Name the channels of inputs 1, 2, … with their units. An IT-007R uses 2400 baud, a QM-Height 9600.</source>
        <translation>按下数据键时读数。请依次填写输入 1、2…的通道名称及单位。IT-007R 的波特率为 2400，QM-Height 为 9600。</translation>
    </message>
    <message>
        <source>That is not the PIN.</source>
        <translation>PIN 码不正确。</translation>
    </message>
    <message>
        <source>The PLC does not answer. Check its power and its cable.</source>
        <translation>PLC 无应答。请检查其电源和线缆。</translation>
    </message>
    <message>
        <source>The PLC does not echo the run token. Check that its program is running.</source>
        <translation>PLC 未回传运行令牌。请检查其程序是否在运行。</translation>
    </message>
    <message>
        <source>The PLC is in a run already. Stop the other computer or window that sorts with it.</source>
        <translation>PLC 已在分选中。请先停止正在用它分选的其他计算机或窗口。</translation>
    </message>
    <message>
        <source>The PLC refuses the alarm coil {coil}. {cause}</source>
        <translation>PLC 拒绝访问报警线圈 {coil}。{cause}</translation>
    </message>
    <message>
        <source>The PLC refuses the handshake&apos;s registers. {cause}</source>
        <translation>PLC 拒绝访问握手寄存器。{cause}</translation>
    </message>
    <message>
        <source>The PLC sent object {id} to gate {gate}, which was not its decision. Check the PLC&apos;s program.</source>
        <translation>PLC 将物料 {id} 送往了闸门 {gate}，与对该物料的判定不符。请检查 PLC 程序。</translation>
    </message>
    <message>
        <source>The PLC&apos;s number of gates is {count}. It must be 1 to 32.</source>
        <translation>PLC 的闸门数为 {count}，须在 1 至 32 之间。</translation>
    </message>
    <message>
        <source>The PLC&apos;s object counter is stale: the measurements changed, and it did not.</source>
        <translation>PLC 的物料计数器未更新：测量值已变化，计数器却没有变。</translation>
    </message>
    <message>
        <source>The PLC&apos;s register {address} does not hold the handshake&apos;s signature, 123.456. Check the first register, which counts from 0. Nothing was written.</source>
        <translation>PLC 的寄存器 {address} 中不是握手标识值 123.456。请检查起始寄存器（从 0 起算）。未写入任何数据。</translation>
    </message>
    <message>
        <source>The PLC&apos;s registers are stale: its heartbeat has stopped. Check that it is running.</source>
        <translation>PLC 的寄存器未更新：心跳已停止。请检查 PLC 是否在运行。</translation>
    </message>
    <message>
        <source>The address, from 0, of a coil that is on while a lot has an alarm.</source>
        <translation>批次有报警时接通的线圈的地址，从 0 起算。</translation>
    </message>
    <message>
        <source>The adjustment of {name} is large (gain {gain}), as after a mistyped reference. Confirm it with a check piece that is none of the references, with a tolerance of at most {tolerance}.</source>
        <translation>{name} 的调整量很大（增益 {gain}），像是标准器的值输入有误。请用标准器以外的核查件确认，允差不得超过 {tolerance}。</translation>
    </message>
    <message>
        <source>The audit covers only the first {count} objects.</source>
        <translation>抽检仅涵盖前 {count} 件物料。</translation>
    </message>
    <message>
        <source>The calibration of {name} was made on the simulator, and this is another sorter. Add it as a device of its own.</source>
        <translation>{name} 的校准是在模拟器上完成的，而这是另一台分选机。请将其添加为单独的设备。</translation>
    </message>
    <message>
        <source>The challenger appears to restore the limits; more audited objects are needed to prove it.</source>
        <translation>候选程序似乎能重新满足限值；尚需更多抽检物料才能证实。</translation>
    </message>
    <message>
        <source>The challenger exceeds a limit on these lots. Audit more lots, or try another classifier.</source>
        <translation>候选程序在这些批次上超出了限值。请抽检更多批次，或尝试其他分类器。</translation>
    </message>
    <message>
        <source>The challenger grades {challenger} as the experts do, and the deployed program {deployed}.</source>
        <translation>候选程序与专家评级的一致率为 {challenger}，已部署的程序为 {deployed}。</translation>
    </message>
    <message>
        <source>The challenger proves its limits only with all audited objects, so none is left to score it on. Run it in shadow, and audit the next lot.</source>
        <translation>候选程序须用上全部抽检物料才能证实其限值，因此没有剩余物料可用于评估。请让它影子运行，并抽检下一批次。</translation>
    </message>
    <message>
        <source>The challenger puts no audited object into a limited bin.</source>
        <translation>候选程序未将任何抽检物料分入设有限值的料箱。</translation>
    </message>
    <message>
        <source>The challenger was not compared with the program that is deployed now.</source>
        <translation>候选程序未与当前部署的程序比较过。</translation>
    </message>
    <message>
        <source>The challenger was not promoted: it exceeds a limit by more than the deployed program.</source>
        <translation>候选程序未转为正式程序：它超出某项限值的幅度大于已部署的程序。</translation>
    </message>
    <message>
        <source>The challenger was not trained on these lots.</source>
        <translation>候选程序未用这些批次训练。</translation>
    </message>
    <message>
        <source>The check piece failed. {cause} Calibrate the sorter.</source>
        <translation>核查件未通过。{cause}请校准分选机。</translation>
    </message>
    <message>
        <source>The check piece was not read. Pass it again.</source>
        <translation>未读到核查件。请再过一次核查件。</translation>
    </message>
    <message>
        <source>The confidence is below {least}.</source>
        <translation>置信度低于 {least}。</translation>
    </message>
    <message>
        <source>The connection to {address} was lost. Check the cable and the device&apos;s power.</source>
        <translation>与 {address} 的连接已中断。请检查线缆和设备电源。</translation>
    </message>
    <message>
        <source>The device behind the gateway does not answer.</source>
        <translation>网关后的设备无应答。</translation>
    </message>
    <message>
        <source>The experts have graded no object of this bin yet.</source>
        <translation>专家尚未评定此料箱中的任何物料。</translation>
    </message>
    <message>
        <source>The experts have not graded an audit of “{program}” yet.</source>
        <translation>专家尚未评定“{program}”的任何抽检。</translation>
    </message>
    <message>
        <source>The first register must be from 0 to {last}.</source>
        <translation>起始寄存器须在 0 至 {last} 之间。</translation>
    </message>
    <message>
        <source>The gates will move in spite of this. The lot records your name and reason.</source>
        <translation>即使存在此问题，闸门仍将动作。您的姓名和理由将记入批次。</translation>
    </message>
    <message>
        <source>The gateway has no path to that device id.</source>
        <translation>网关没有通往该站号的路径。</translation>
    </message>
    <message>
        <source>The gauge sends no unit. Write it after the channel: {name} (mm).</source>
        <translation>量具不发送单位。请在通道名称后注明：{name} (mm)。</translation>
    </message>
    <message>
        <source>The grade depends on {column}, which has too few values to tell its effect from that of the grades. As a group it gives cautious figures; as a note or a feature, figures that hold only for these values.</source>
        <translation>等级与 {column} 有关，但该列取值太少，无法区分其影响与等级的影响。作为分组，所得指标偏保守；作为备注或特征，所得指标仅对这些取值成立。</translation>
    </message>
    <message>
        <source>The grade depends on “{name}”, but the folds could not keep its values apart, so the figures may be optimistic for new ones.</source>
        <translation>等级与“{name}”有关，但分折时无法将其各取值分开，因此对于新的取值，指标可能偏乐观。</translation>
    </message>
    <message>
        <source>The graded objects of the bin.</source>
        <translation>该料箱中已评级的物料数。</translation>
    </message>
    <message>
        <source>The grades of a test lot are already known, so it needs no audit.</source>
        <translation>测试批次的等级已知，无需抽检。</translation>
    </message>
    <message>
        <source>The last cells are empty</source>
        <translation>末尾的单元格为空</translation>
    </message>
    <message>
        <source>The log of “{lot}” is missing: {file}. Use “Find logs…” in Rig ▸ Lots.</source>
        <translation>“{lot}”的日志缺失：{file}。请使用“台架 ▸ 批次”中的“查找日志…”。</translation>
    </message>
    <message numerus="yes">
        <source>The logs of {n} lots are missing: {names}.</source>
        <translation>
            <numerusform>{n} 个批次的日志缺失：{names}。</numerusform>
        </translation>
    </message>
    <message>
        <source>The minimum of {name} must be below its maximum.</source>
        <translation>{name} 的最小值必须小于最大值。</translation>
    </message>
    <message>
        <source>The model could not be validated. {reason}</source>
        <translation>无法验证模型。{reason}</translation>
    </message>
    <message>
        <source>The model misses most samples of {grades}.</source>
        <translation>模型漏检了以下等级的大部分样品：{grades}。</translation>
    </message>
    <message>
        <source>The model was saved to grade even implausible samples.</source>
        <translation>模型保存时已设为对不合理的样品也予以评级。</translation>
    </message>
    <message>
        <source>The model was tuned to these limits. This lot&apos;s true grades are not known, so it does not test them; a test lot or an audit does.</source>
        <translation>模型已按这些限值调优。本批次的真实等级未知，无法检验这些限值；测试批次或抽检才能检验。</translation>
    </message>
    <message>
        <source>The model&apos;s project has settings for “{sorter}” that a model file does not hold: {settings}. Run an exported sorting program, or add --project.</source>
        <translation>模型所属的项目中有“{sorter}”的设置，而模型文件不含这些设置：{settings}。请运行导出的分选程序，或添加 --project。</translation>
    </message>
    <message>
        <source>The name of a program file must end in {suffix}.</source>
        <translation>程序文件的名称必须以 {suffix} 结尾。</translation>
    </message>
    <message>
        <source>The next lots run “{program}”.</source>
        <translation>后续批次将运行“{program}”。</translation>
    </message>
    <message>
        <source>The number of measurements is {theirs} in the PLC, and {ours} in the list of channels.</source>
        <translation>PLC 中的测量项有 {theirs} 个，而通道列表中有 {ours} 个。</translation>
    </message>
    <message>
        <source>The pasted text has {length} characters, and a matrix can have at most {most}.</source>
        <translation>粘贴的文本有 {length} 个字符，而矩阵至多可有 {most} 个。</translation>
    </message>
    <message>
        <source>The program reads “{name}”, which is not a feature of the project.</source>
        <translation>程序需读取“{name}”，但它不是本项目的特征。</translation>
    </message>
    <message>
        <source>The program was made for the sorter “{expected}”, but this one is “{actual}”.</source>
        <translation>此程序是为分选机“{expected}”创建的，而当前分选机是“{actual}”。</translation>
    </message>
    <message>
        <source>The project has no operator PIN now.</source>
        <translation>项目现已没有操作员 PIN 码。</translation>
    </message>
    <message>
        <source>The project has no sorting program. Deploy one in the Rig tab.</source>
        <translation>项目中没有分选程序。请在“台架”选项卡中部署。</translation>
    </message>
    <message>
        <source>The round “{name}” awaits the experts in the Grade tab.</source>
        <translation>轮次“{name}”正等待专家在“评级”选项卡中评定。</translation>
    </message>
    <message>
        <source>The same grade</source>
        <translation>同一等级</translation>
    </message>
    <message>
        <source>The sample is unlike all training samples.</source>
        <translation>该样品与所有训练样品都不相似。</translation>
    </message>
    <message>
        <source>The scale of “{name}” has changed since this lot was audited.</source>
        <translation>此批次抽检后，“{name}”的标度已改变。</translation>
    </message>
    <message>
        <source>The shipped “{bin}” is {purity} pure.</source>
        <translation>已出货的“{bin}”纯度为 {purity}。</translation>
    </message>
    <message>
        <source>The sorter runs {program} until you deploy this.</source>
        <translation>部署此程序之前，分选机仍运行 {program}。</translation>
    </message>
    <message>
        <source>The table is large, so one fold of {size} samples was tested.</source>
        <translation>表格较大，因此只测试了一折，共 {size} 个样品。</translation>
    </message>
    <message>
        <source>The two PINs differ.</source>
        <translation>两次输入的 PIN 码不一致。</translation>
    </message>
    <message>
        <source>The variation of {name} cannot be negative.</source>
        <translation>{name} 的波动量不能为负。</translation>
    </message>
    <message numerus="yes">
        <source>The {n} earlier lots averaged {mean}.</source>
        <translation>
            <numerusform>此前 {n} 个批次平均为 {mean}。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The {n} that it trained on were graded by fits without them.</source>
        <translation>
            <numerusform>其中用于训练的 {n} 件，由未用它们训练的模型评级。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no challenger yet. Retrain on the audited objects to compare one with this program.</source>
        <translation>还没有候选程序。请用抽检物料重新训练，以便与此程序比较。</translation>
    </message>
    <message>
        <source>There is no lot “{name}”.</source>
        <translation>没有名为“{name}”的批次。</translation>
    </message>
    <message>
        <source>These data cannot prove a limit with this yield and keep all other limits.</source>
        <translation>这些数据无法在满足其他所有限值的同时，证实此得率下的限值。</translation>
    </message>
    <message>
        <source>This bin has not been audited.</source>
        <translation>此料箱未经抽检。</translation>
    </message>
    <message>
        <source>This is the log of a sorted lot, so only its measurements are imported. The sorter&apos;s decisions are not experts&apos; grades.</source>
        <translation>这是已分选批次的日志，因此只导入其中的测量值。分选机的判定不是专家评定的等级。</translation>
    </message>
    <message>
        <source>This lot began with another model, sorter, calibration or gate map. Start a new lot.</source>
        <translation>此批次开始时使用的模型、分选机、校准或闸门映射与当前不同。请开始新批次。</translation>
    </message>
    <message>
        <source>This lot is still being sorted by another program.</source>
        <translation>另一个程序仍在分选此批次。</translation>
    </message>
    <message>
        <source>This lot ran {program}. Deploy that to resume it.</source>
        <translation>此批次运行的是 {program}。请部署该程序后再继续。</translation>
    </message>
    <message>
        <source>This model failed its qualification on this sorter, in “{lot}”. Pass a new test lot.</source>
        <translation>此模型在本分选机上未通过验收（“{lot}”）。请用新的测试批次通过验收。</translation>
    </message>
    <message>
        <source>This model grades even readings outside its training range.</source>
        <translation>即使读数超出训练范围，此模型也会评级。</translation>
    </message>
    <message>
        <source>This run split lots or repeated scans between its folds. Train again.</source>
        <translation>此次运行将同一批次或重复扫描拆到了不同的折中。请重新训练。</translation>
    </message>
    <message>
        <source>This sorter has run no earlier program.</source>
        <translation>此分选机未运行过更早的程序。</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>时间</translation>
    </message>
    <message>
        <source>Timeout (s)</source>
        <translation>超时 (s)</translation>
    </message>
    <message>
        <source>Too uncertain for the limit on “{grade}”.</source>
        <translation>不确定性过高，无法满足“{grade}”的限值。</translation>
    </message>
    <message numerus="yes">
        <source>Took the last cells of {n} short rows as empty (rows {rows}).</source>
        <translation>
            <numerusform>已将 {n} 个较短行末尾的单元格视为空（第 {rows} 行）。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took {n} cells with {marks} as no grade. Such a mark is a grade only if the scale names it.</source>
        <translation>
            <numerusform>已将 {n} 个含 {marks} 的单元格视为无等级。此类标记只有列入标度才算等级。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Took {n} errors in column {column} as missing (rows {rows}), starting with {text}.</source>
        <translation>
            <numerusform>已将 {column} 列中的 {n} 个错误值视为缺失（第 {rows} 行），第一个为 {text}。</numerusform>
        </translation>
    </message>
    <message>
        <source>Train a challenger</source>
        <translation>训练候选程序</translation>
    </message>
    <message>
        <source>Two objects in a row may measure exactly alike</source>
        <translation>连续两件物料的测量值可能完全相同</translation>
    </message>
    <message>
        <source>Type the PIN to leave the operator screen.</source>
        <translation>请输入 PIN 码以退出操作员界面。</translation>
    </message>
    <message>
        <source>Type the device&apos;s network address.</source>
        <translation>请输入设备的网络地址。</translation>
    </message>
    <message>
        <source>USB identity or address</source>
        <translation>USB 标识或地址</translation>
    </message>
    <message>
        <source>Unlock the set-up</source>
        <translation>解锁设置</translation>
    </message>
    <message>
        <source>Validated accuracy is {accuracy} ({low} to {high}); the baseline is {baseline}.</source>
        <translation>验证准确率为 {accuracy}（{low} 至 {high}）；基线为 {baseline}。</translation>
    </message>
    <message>
        <source>Variation</source>
        <translation>波动量</translation>
    </message>
    <message>
        <source>Variety</source>
        <translation>品种</translation>
    </message>
    <message>
        <source>Votes are simulated only in a project whose samples are all simulated.</source>
        <translation>只有项目中全部为模拟样品时，才能模拟投票。</translation>
    </message>
    <message>
        <source>Warning</source>
        <translation>警告</translation>
    </message>
    <message>
        <source>Watercore, %</source>
        <translation>水心病 (%)</translation>
    </message>
    <message>
        <source>With a PIN, only those who know it can leave the operator screen. Leave it empty for no PIN.</source>
        <translation>设置 PIN 码后，只有知道它的人才能退出操作员界面。留空则不设 PIN 码。</translation>
    </message>
    <message>
        <source>With folds that ignore this dependence, {model} would have claimed about {claimed} instead of {actual}.</source>
        <translation>如果分折时忽略这种相关性，{model} 的结果会虚高至约 {claimed}，而非 {actual}。</translation>
    </message>
    <message>
        <source>Within its tolerance, after an attempt that failed.</source>
        <translation>在允差内，但此前有一次未通过。</translation>
    </message>
    <message>
        <source>Without this, a wrong unit or a dead sensor gets a confident grade.</source>
        <translation>若不启用，单位有误或传感器失灵时也会得到高置信度的等级。</translation>
    </message>
    <message>
        <source>Write the program as one file, for “rig run”.</source>
        <translation>将程序写成单个文件，供“rig run”使用。</translation>
    </message>
    <message>
        <source>Yield of {grade}</source>
        <translation>{grade}的得率</translation>
    </message>
    <message>
        <source>a new category</source>
        <translation>新类别</translation>
    </message>
    <message>
        <source>calibration</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>chance {level}</source>
        <translation>随机水平 {level}</translation>
    </message>
    <message>
        <source>channel map</source>
        <translation>通道映射</translation>
    </message>
    <message>
        <source>effective n = {size}</source>
        <translation>有效 n = {size}</translation>
    </message>
    <message>
        <source>gate map</source>
        <translation>闸门映射</translation>
    </message>
    <message>
        <source>it behaves like an identifier</source>
        <translation>它表现得像标识符</translation>
    </message>
    <message>
        <source>it holds dates</source>
        <translation>它的内容是日期</translation>
    </message>
    <message>
        <source>it holds serial numbers or codes</source>
        <translation>它的内容是序列号或编码</translation>
    </message>
    <message>
        <source>it names lots</source>
        <translation>它是批次标识</translation>
    </message>
    <message>
        <source>it names objects</source>
        <translation>它是物料标识</translation>
    </message>
    <message>
        <source>it numbers repeated measurements or test sets</source>
        <translation>它是重复测量或测试集的序号</translation>
    </message>
    <message>
        <source>no limits</source>
        <translation>无限值</translation>
    </message>
    <message>
        <source>standard output</source>
        <translation>标准输出</translation>
    </message>
    <message>
        <source>{address} accepts the connection, but sends no reading. Check the protocol, the device id and, on a serial server, its baud rate.</source>
        <translation>{address} 接受了连接，但未发送读数。请检查协议和站号；如使用串口服务器，还需检查其波特率。</translation>
    </message>
    <message>
        <source>{cause} To sort anyway, add {options} --operator NAME --reason TEXT.</source>
        <translation>{cause}如仍要分选，请添加 {options} --operator NAME --reason TEXT。</translation>
    </message>
    <message>
        <source>{channel} has not settled within its allowed variation.</source>
        <translation>{channel} 尚未稳定在允许的波动范围内。</translation>
    </message>
    <message>
        <source>{channel} reads {value}, as a faulty sensor does. If it is right, set the channel&apos;s minimum and maximum.</source>
        <translation>{channel} 的读数为 {value}，疑似传感器故障。如读数无误，请设置该通道的最小值和最大值。</translation>
    </message>
    <message>
        <source>{channel} reads {value}, outside its valid range of {range}.</source>
        <translation>{channel} 的读数为 {value}，超出有效范围 {range}。</translation>
    </message>
    <message>
        <source>{column} follows the score almost exactly (r = {correlation}). If it comes from the same analysis, and new samples will lack it, make it a note or ban it.</source>
        <translation>{column} 与分数几乎完全同步变化 (r = {correlation})。如果它出自同一项分析，且新样品不会有此值，请将其设为备注或禁用。</translation>
    </message>
    <message>
        <source>{column} holds codes such as {code}, which stay text.</source>
        <translation>{column} 含有 {code} 之类的编码，将保留为文本。</translation>
    </message>
    <message numerus="yes">
        <source>{column} is a group, not a feature, as {how}: its {n} groups are never split in testing.</source>
        <translation>
            <numerusform>{column} 是分组而非特征，因为{how}：其 {n} 个组在测试中均不会被拆开。</numerusform>
        </translation>
    </message>
    <message>
        <source>{column} is a note, not a feature, as {how}.</source>
        <translation>{column} 是备注而非特征，因为{how}。</translation>
    </message>
    <message>
        <source>{column} looks like a serial number, yet it predicts the grade. Is it a measurement?</source>
        <translation>{column} 像是序列号，却能预测等级。它是测量值吗？</translation>
    </message>
    <message>
        <source>{count} of {total} features are blank, among them “{feature}”.</source>
        <translation>{total} 个特征中有 {count} 个为空，包括“{feature}”。</translation>
    </message>
    <message>
        <source>{count}, effective n = {size}</source>
        <translation>{count}，有效 n = {size}</translation>
    </message>
    <message>
        <source>{file} can be read in two ways. Answer the question under the table.</source>
        <translation>{file} 有两种读取方式。请回答表格下方的问题。</translation>
    </message>
    <message>
        <source>{file} is a HEIC picture, which this installation cannot read. Save it as JPEG.</source>
        <translation>{file} 是 HEIC 图片，当前安装的软件无法读取。请另存为 JPEG。</translation>
    </message>
    <message>
        <source>{file} is a binary workbook. Save it as xlsx.</source>
        <translation>{file} 是二进制工作簿。请另存为 xlsx。</translation>
    </message>
    <message>
        <source>{file} is not a lot of this project.</source>
        <translation>{file} 不是本项目的批次。</translation>
    </message>
    <message>
        <source>{file} is not a sorting program, or is damaged.</source>
        <translation>{file} 不是分选程序，或已损坏。</translation>
    </message>
    <message>
        <source>{file} needs a backup before it is converted to the new format. {cause} Nothing was changed.</source>
        <translation>{file} 转换为新格式前需要先备份。{cause}未作任何更改。</translation>
    </message>
    <message>
        <source>{file}, row {row}: the number of cells is {found}, not {expected}.</source>
        <translation>{file} 第 {row} 行：有 {found} 个单元格，应为 {expected} 个。</translation>
    </message>
    <message>
        <source>{grades} share gate {gate}.</source>
        <translation>{grades} 共用闸门 {gate}。</translation>
    </message>
    <message>
        <source>{name} has been calibrated since this program was made. Deploy a new version.</source>
        <translation>此程序创建后，{name} 又进行过校准。请部署新版本。</translation>
    </message>
    <message>
        <source>{name} has the protocol {stored}. Leave out --protocol.</source>
        <translation>{name} 的协议为 {stored}。请去掉 --protocol。</translation>
    </message>
    <message>
        <source>{name} is another device, or has another address or map, than when it was calibrated. Calibrate it again; a check piece that passes is enough.</source>
        <translation>与校准时相比，{name} 已是另一台设备，或其地址或映射表已改变。请重新校准；核查件通过即可。</translation>
    </message>
    <message>
        <source>{name} is not a sorter.</source>
        <translation>{name} 不是分选机。</translation>
    </message>
    <message>
        <source>{name} was unplugged. It reconnects when it is back.</source>
        <translation>{name} 已被拔出。重新插入后将自动连接。</translation>
    </message>
    <message>
        <source>{name}, version {version}</source>
        <translation>{name}，版本 {version}</translation>
    </message>
    <message numerus="yes">
        <source>{n} banned features were left out.</source>
        <translation>
            <numerusform>已排除 {n} 个禁用的特征。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} columns need a role</source>
        <translation>
            <numerusform>{n} 列需要指定角色</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} incomplete or invalid readings were left out.</source>
        <translation>
            <numerusform>已跳过 {n} 个不完整或无效的读数。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} leading rows of the table are already in the project, and are not added again.</source>
        <translation>
            <numerusform>表格的前 {n} 行已在项目中，不再重复添加。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} limits</source>
        <translation>
            <numerusform>{n} 项限值</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} lots.</source>
        <translation>
            <numerusform>{n} 个批次。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} objects await the experts.</source>
        <translation>
            <numerusform>{n} 件物料等待专家评定。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rows are nearly identical to others; such rows shared a fold.</source>
        <translation>
            <numerusform>{n} 行与其他行几乎相同；这类行分在同一折。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples are withheld, each with its reason. The first: {reason}</source>
        <translation>
            <numerusform>已暂扣 {n} 个样品，均附有原因。第一个：{reason}</numerusform>
        </translation>
    </message>
    <message>
        <source>{option} needs --protocol plc or --protocol plc-rtu.</source>
        <translation>{option} 需与 --protocol plc 或 --protocol plc-rtu 一起使用。</translation>
    </message>
    <message>
        <source>{share} of “{lot}” was graded “{grade}”.</source>
        <translation>“{lot}”中有 {share} 被判为“{grade}”。</translation>
    </message>
    <message>
        <source>{state}: {model}, {limits}.</source>
        <translation>{state}：{model}，{limits}。</translation>
    </message>
    <message>
        <source>{value} looks like inches, but the channel is in mm. Switch the gauge to mm.</source>
        <translation>{value} 像是英寸读数，但通道的单位是 mm。请将量具切换为 mm。</translation>
    </message>
    <message>
        <source>{value} looks like mm, but the channel is in inches. Switch the gauge to inches.</source>
        <translation>{value} 像是 mm 读数，但通道的单位是英寸。请将量具切换为英寸。</translation>
    </message>
    <message>
        <source>{verdict}: {share} of the shipped “{grade}” counts against the limit of {limit}.</source>
        <translation>{verdict}：已出货的“{grade}”中有 {share} 计入限值，限值为 {limit}。</translation>
    </message>
    <message>
        <source>“{channel}” reads {value}, not {expected} ± {tolerance}.</source>
        <translation>“{channel}”的读数为 {value}，应为 {expected} ± {tolerance}。</translation>
    </message>
    <message>
        <source>“{feature}” is blank, and the limit on “{grade}” was not validated with such gaps.</source>
        <translation>“{feature}”为空，而“{grade}”的限值未在此类缺失情况下验证过。</translation>
    </message>
    <message>
        <source>“{feature}” is {value}, far smaller than in training.</source>
        <translation>“{feature}”为 {value}，远小于训练时的值。</translation>
    </message>
    <message>
        <source>“{feature}” is {value}, outside the plausible range of {low} to {high}.</source>
        <translation>“{feature}”为 {value}，超出合理范围 {low} 至 {high}。</translation>
    </message>
    <message>
        <source>“{feature}” is {value}, which does not fit the other measurements.</source>
        <translation>“{feature}”为 {value}，与其他测量值不符。</translation>
    </message>
    <message>
        <source>“{feature}” is {value}, which the model never saw.</source>
        <translation>“{feature}”为{value}，模型从未见过。</translation>
    </message>
    <message>
        <source>“{grade}” ({share} found)</source>
        <translation>“{grade}”（识别出 {share}）</translation>
    </message>
    <message>
        <source>“{lot}” is still being sorted. Audit it when it has ended.</source>
        <translation>“{lot}”仍在分选中。请在结束后抽检。</translation>
    </message>
    <message>
        <source>“{name}” was not learned from, as {how}. If it is a measurement, confirm its role in the Samples tab.</source>
        <translation>“{name}”未用于学习，因为{how}。如果它是测量值，请在“样品”选项卡中确认其角色。</translation>
    </message>
    <message>
        <source>“{task}” has not finished.</source>
        <translation>“{task}”尚未完成。</translation>
    </message>
    <message>
        <source>“{text}” is no network address. Write tcp://HOST:PORT, with a port up to 65535.</source>
        <translation>“{text}”不是有效的网络地址。请写成 tcp://HOST:PORT，端口号不超过 65535。</translation>
    </message>
    <message>
        <source> mm</source>
        <translation> mm</translation>
    </message>
    <message>
        <source>--camera-fault needs --camera simulated.</source>
        <translation>--camera-fault 需要 --camera simulated。</translation>
    </message>
    <message>
        <source>--grade and --group name columns of a label table. Add --labels.</source>
        <translation>--grade 和 --group 用于指定标签表中的列。请添加 --labels。</translation>
    </message>
    <message>
        <source>--mask has an invalid value: {cause}</source>
        <translation>--mask 的值无效：{cause}</translation>
    </message>
    <message>
        <source>--mask has no setting “{name}”. It has {names}.</source>
        <translation>--mask 没有设置项“{name}”。可用的有 {names}。</translation>
    </message>
    <message>
        <source>--order and --attribute need grades. Add --grades for subfolders, or --labels.</source>
        <translation>--order 和 --attribute 需要等级。请添加 --grades（按子文件夹）或 --labels。</translation>
    </message>
    <message>
        <source>--pass-mark and --valid-days need --test.</source>
        <translation>--pass-mark 和 --valid-days 需要 --test。</translation>
    </message>
    <message>
        <source>--samples must be at least 1.</source>
        <translation>--samples 必须至少为 1。</translation>
    </message>
    <message>
        <source>--seed cannot be negative.</source>
        <translation>--seed 不能为负数。</translation>
    </message>
    <message>
        <source>--split-objects and --overlay are for photos of trays.</source>
        <translation>--split-objects 和 --overlay 用于托盘照片。</translation>
    </message>
    <message>
        <source>--varied needs --samples.</source>
        <translation>--varied 需要 --samples。</translation>
    </message>
    <message>
        <source>240 near-infrared spectra, each with its sugar content.</source>
        <translation>240 条近红外光谱，每条均附有糖度。</translation>
    </message>
    <message>
        <source>A Savitzky-Golay derivative that removes an offset.</source>
        <translation>Savitzky-Golay 导数，可消除基线偏移。</translation>
    </message>
    <message>
        <source>A Savitzky-Golay derivative that removes offset and slope.</source>
        <translation>Savitzky-Golay 导数，可消除基线偏移和倾斜。</translation>
    </message>
    <message>
        <source>A Tucker-1 plot needs three samples, and an attribute that is not a total.</source>
        <translation>Tucker-1 图需要三个样品和一个非总分的属性。</translation>
    </message>
    <message>
        <source>A biplot needs three samples that differ on two attributes.</source>
        <translation>双标图需要在两个属性上有差异的三个样品。</translation>
    </message>
    <message>
        <source>A blind test, passed at {share}.</source>
        <translation>盲评考核，合格线为 {share}。</translation>
    </message>
    <message>
        <source>A blurred frame</source>
        <translation>画面模糊</translation>
    </message>
    <message>
        <source>A column of exported votes that tells revised votes from blind ones.</source>
        <translation>导出的投票中用于区分修订投票与盲评投票的列。</translation>
    </message>
    <message>
        <source>A comparison needs two different panels. The scope has: {names}.</source>
        <translation>比较需要两个不同的小组。当前范围内有：{names}。</translation>
    </message>
    <message>
        <source>A dark frame</source>
        <translation>画面过暗</translation>
    </message>
    <message>
        <source>A descriptive analysis needs scores from at least two experts on at least two samples.</source>
        <translation>描述性分析需要至少两位专家对至少两个样品的评分。</translation>
    </message>
    <message>
        <source>A descriptive analysis needs scores from experts. Import the table with the roles Expert and Score.</source>
        <translation>描述性分析需要专家的评分。请在导入表格时指定“专家”和“评分”角色。</translation>
    </message>
    <message>
        <source>A fault of the spectrum needs --spectrum.</source>
        <translation>模拟光谱故障需要 --spectrum。</translation>
    </message>
    <message>
        <source>A finding means that an expert is significantly worse than the rest of the panel, allowing for the number of tests.</source>
        <translation>“发现问题”是指经多重检验校正后，某位专家显著差于小组其他成员。</translation>
    </message>
    <message>
        <source>A flat spectrum</source>
        <translation>光谱平直</translation>
    </message>
    <message>
        <source>A frame further than this from the sorter&apos;s trigger is stale.</source>
        <translation>与分选机触发时刻的时差超过此值的帧视为过时。</translation>
    </message>
    <message>
        <source>A frozen camera, or its repair</source>
        <translation>相机画面冻结或恢复</translation>
    </message>
    <message>
        <source>A heat map needs a model that was trained on the picture embedding.</source>
        <translation>热力图需要用图片嵌入训练的模型。</translation>
    </message>
    <message>
        <source>A panel column needs a column with the expert&apos;s name. Choose it.</source>
        <translation>小组列需要配合专家姓名列。请选择该列。</translation>
    </message>
    <message>
        <source>A personal report covers all attributes, and cannot be combined with another kind.</source>
        <translation>个人报告涵盖所有属性，不能与其他类型的报告合并。</translation>
    </message>
    <message>
        <source>A private key needs its certificate.</source>
        <translation>私钥需要对应的证书。</translation>
    </message>
    <message>
        <source>A qualification must last between 1 and {limit} days.</source>
        <translation>资格有效期必须在 1 至 {limit} 天之间。</translation>
    </message>
    <message>
        <source>A saturated spectrum</source>
        <translation>光谱饱和</translation>
    </message>
    <message>
        <source>A smooth, possibly curved fit of the score or rank. Strong on spectra.</source>
        <translation>对评分或等级序号做平滑拟合，可为非线性。擅长光谱数据。</translation>
    </message>
    <message>
        <source>A spectrum needs numeric features whose names differ only in a number.</source>
        <translation>光谱需要一组名称仅数字不同的数值特征。</translation>
    </message>
    <message>
        <source>A spectrum shifted along its axis</source>
        <translation>光谱沿轴偏移</translation>
    </message>
    <message>
        <source>A tie goes to the tied grade that is listed last on the scale.</source>
        <translation>平票时，取平票等级中在标度上排在最后的一个。</translation>
    </message>
    <message>
        <source>A tie goes to the worst of the tied grades.</source>
        <translation>平票时，取平票等级中最差的一个。</translation>
    </message>
    <message>
        <source>A varied set needs the picture embedding. Embed the pictures first.</source>
        <translation>按多样性选样需要图片嵌入。请先计算图片嵌入。</translation>
    </message>
    <message>
        <source>A video file or the simulated camera does not show the objects on this sorter.</source>
        <translation>视频文件或模拟相机显示的不是此分选机上的物料。</translation>
    </message>
    <message>
        <source>A video file stands in for the camera.</source>
        <translation>正在用视频文件代替相机。</translation>
    </message>
    <message>
        <source>ANOVA</source>
        <translation>方差分析</translation>
    </message>
    <message>
        <source>Above the 99% limit</source>
        <translation>超出 99% 限值</translation>
    </message>
    <message>
        <source>Absorbance</source>
        <translation>吸光度</translation>
    </message>
    <message>
        <source>Absorbance needs reflectance or transmittance above zero, but many values are zero or negative. Put this step first, or remove it if the spectra are absorbances already.</source>
        <translation>计算吸光度要求反射率或透射率大于零，但许多值为零或负数。请将此步骤放在最前；如果光谱已是吸光度，请将其移除。</translation>
    </message>
    <message>
        <source>Add --split-objects to grade each object, or --no-split-objects for the whole photo.</source>
        <translation>请添加 --split-objects 为每件物料评级，或添加 --no-split-objects 为整张照片评级。</translation>
    </message>
    <message>
        <source>Add a step</source>
        <translation>添加步骤</translation>
    </message>
    <message>
        <source>Add the pretrained embedding</source>
        <translation>添加预训练嵌入</translation>
    </message>
    <message>
        <source>Adjust the mask</source>
        <translation>调整掩膜</translation>
    </message>
    <message>
        <source>After ISO 11132, on blind scores of all trials.</source>
        <translation>依据 ISO 11132，基于所有试次的盲评分数。</translation>
    </message>
    <message>
        <source>Agreement (correlation)</source>
        <translation>一致性（相关系数）</translation>
    </message>
    <message>
        <source>Aligned the spectra ({source_range}) to the project&apos;s axis ({target_range}).</source>
        <translation>已将光谱（{source_range}）对齐到项目的光谱轴（{target_range}）。</translation>
    </message>
    <message numerus="yes">
        <source>Aligned {n} spectra to the axis of {file}.</source>
        <translation>
            <numerusform>已将 {n} 条光谱对齐到 {file} 的光谱轴。</numerusform>
        </translation>
    </message>
    <message>
        <source>All appraisers against the reference</source>
        <translation>所有评价人对照参考值</translation>
    </message>
    <message>
        <source>All experts</source>
        <translation>所有专家</translation>
    </message>
    <message>
        <source>All links expire, including the printed ones.</source>
        <translation>所有链接都将失效，包括已打印的链接。</translation>
    </message>
    <message>
        <source>All panels</source>
        <translation>所有小组</translation>
    </message>
    <message>
        <source>All rounds</source>
        <translation>所有轮次</translation>
    </message>
    <message>
        <source>All rounds, dates and experts</source>
        <translation>所有轮次、日期和专家</translation>
    </message>
    <message>
        <source>All spectra in training are within the 99% limits.</source>
        <translation>参与训练的所有光谱都在 99% 限值内。</translation>
    </message>
    <message>
        <source>All trials count. Fleiss&apos;s kappa and Kendall&apos;s W take each as a rating; the others pair different experts trial by trial.</source>
        <translation>所有试次均计入。Fleiss kappa 和 Kendall W 将每个试次视为一次评定；其他统计量按试次对不同专家配对。</translation>
    </message>
    <message>
        <source>All your answers are saved. Thank you.</source>
        <translation>您的所有答案均已保存。谢谢。</translation>
    </message>
    <message>
        <source>Allowed for all answers</source>
        <translation>所有答案均可修改</translation>
    </message>
    <message>
        <source>Already imported</source>
        <translation>此前已导入</translation>
    </message>
    <message>
        <source>An adaptive round has no hidden servings.</source>
        <translation>自适应轮次没有隐藏呈样。</translation>
    </message>
    <message>
        <source>An adaptive round has one trial, and cannot be practice or a test.</source>
        <translation>自适应轮次只有一个试次，且不能用作练习或考核。</translation>
    </message>
    <message>
        <source>An ellipse is a sample&apos;s 95% confidence region over the experts; it needs three of them.</source>
        <translation>椭圆是基于各专家评分得出的样品 95% 置信域，至少需要三位专家。</translation>
    </message>
    <message>
        <source>An expert without replicates has no F or MSE.</source>
        <translation>没有重复评分的专家没有 F 和 MSE。</translation>
    </message>
    <message>
        <source>An intensity: no best end</source>
        <translation>强度：不分优劣</translation>
    </message>
    <message>
        <source>Analysing the scores</source>
        <translation>正在分析评分</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>分析</translation>
    </message>
    <message>
        <source>Analysis of variance</source>
        <translation>方差分析</translation>
    </message>
    <message>
        <source>Anchors</source>
        <translation>锚点</translation>
    </message>
    <message>
        <source>Anchors, such as 0 = none; 10 = very strong</source>
        <translation>锚点，如 0 = 无; 10 = 很强</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Answers</source>
        <translation>答案数</translation>
    </message>
    <message>
        <source>Answers cannot be saved at the moment. Tell the panel leader.</source>
        <translation>目前无法保存答案。请告知小组组长。</translation>
    </message>
    <message>
        <source>Answer||noun</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Apple spectra (simulated)</source>
        <translation>苹果光谱（模拟）</translation>
    </message>
    <message>
        <source>Apply and measure again</source>
        <translation>应用并重新测量</translation>
    </message>
    <message>
        <source>Appraisers</source>
        <translation>评价人</translation>
    </message>
    <message>
        <source>Approved by</source>
        <translation>批准人</translation>
    </message>
    <message>
        <source>Assessor performance</source>
        <translation>评价员表现</translation>
    </message>
    <message>
        <source>At random</source>
        <translation>随机</translation>
    </message>
    <message>
        <source>Averages adjacent channels.</source>
        <translation>对相邻通道取平均。</translation>
    </message>
    <message>
        <source>A||agreement</source>
        <translation>A</translation>
    </message>
    <message>
        <source>Back (Alt+←)</source>
        <translation>上一个 (Alt+←)</translation>
    </message>
    <message>
        <source>Back to rounds</source>
        <translation>返回轮次</translation>
    </message>
    <message>
        <source>Bands: {names}</source>
        <translation>波段：{names}</translation>
    </message>
    <message>
        <source>Beyond limits</source>
        <translation>超出控制限</translation>
    </message>
    <message>
        <source>Binning</source>
        <translation>通道合并</translation>
    </message>
    <message>
        <source>Blind code</source>
        <translation>盲码</translation>
    </message>
    <message>
        <source>Blind vote</source>
        <translation>盲评投票</translation>
    </message>
    <message>
        <source>Blue stripes mark the chosen bands.</source>
        <translation>蓝色条带标出所选波段。</translation>
    </message>
    <message>
        <source>Booths</source>
        <translation>评价间</translation>
    </message>
    <message>
        <source>Booths are open…</source>
        <translation>评价间已开放…</translation>
    </message>
    <message>
        <source>Booth||connection state</source>
        <translation>评价间</translation>
    </message>
    <message>
        <source>Calibrating the camera</source>
        <translation>正在校准相机</translation>
    </message>
    <message>
        <source>Calibration (RMSEC)</source>
        <translation>校正集 (RMSEC)</translation>
    </message>
    <message>
        <source>Camera</source>
        <translation>相机</translation>
    </message>
    <message>
        <source>Camera {number}</source>
        <translation>相机 {number}</translation>
    </message>
    <message>
        <source>Camera {number} cannot be opened. Check its cable and your permission to use it, and close any program that holds it.</source>
        <translation>无法打开相机 {number}。请检查线缆和使用权限，并关闭占用它的程序。</translation>
    </message>
    <message>
        <source>Cannot listen on {host}, port {port}: {reason}.</source>
        <translation>无法监听 {host} 的端口 {port}：{reason}。</translation>
    </message>
    <message>
        <source>Cannot write {file}. Nothing was changed.</source>
        <translation>无法写入 {file}。未作任何更改。</translation>
    </message>
    <message>
        <source>Certificate</source>
        <translation>证书</translation>
    </message>
    <message>
        <source>Certificate fingerprint (SHA-256): {fingerprint}</source>
        <translation>证书指纹 (SHA-256)：{fingerprint}</translation>
    </message>
    <message>
        <source>Change the preprocessing</source>
        <translation>更改预处理</translation>
    </message>
    <message>
        <source>Change the vote of {expert} to {vote}.</source>
        <translation>将 {expert} 的投票改为 {vote}。</translation>
    </message>
    <message>
        <source>Check for a mistyped expert, as these scored only one sample: {names}.</source>
        <translation>以下专家只评了一个样品，请检查姓名是否录入有误：{names}。</translation>
    </message>
    <message>
        <source>Check for a mistyped sample, as only one expert scored: {names}.</source>
        <translation>以下样品只有一位专家评分，请检查是否录入有误：{names}。</translation>
    </message>
    <message>
        <source>Check the reference value and the measurement of {ids}: the error is gross. The other samples have an RMSE of {rmse}.</source>
        <translation>请检查 {ids} 的参考值和测量值：存在粗大误差。其他样品的 RMSE 为 {rmse}。</translation>
    </message>
    <message>
        <source>Choose a folder of spectra…</source>
        <translation>选择光谱文件夹…</translation>
    </message>
    <message>
        <source>Choose only one of: {names}.</source>
        <translation>只能选择其中一项：{names}。</translation>
    </message>
    <message>
        <source>Choose the preprocessing of spectra</source>
        <translation>选择光谱预处理</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>Click or drag to select, with Shift to add.</source>
        <translation>单击或拖动以选择，按住 Shift 可追加选择。</translation>
    </message>
    <message>
        <source>Click the line, or use ←, →, Page Up and Page Down.</source>
        <translation>单击标度线，或使用 ←、→、Page Up 和 Page Down。</translation>
    </message>
    <message>
        <source>Close the booths</source>
        <translation>关闭评价间</translation>
    </message>
    <message>
        <source>Coefficient</source>
        <translation>系数</translation>
    </message>
    <message>
        <source>Coefficients and VIP</source>
        <translation>系数与 VIP</translation>
    </message>
    <message>
        <source>Cohen&apos;s</source>
        <translation>Cohen</translation>
    </message>
    <message>
        <source>Cohen&apos;s kappa, quadratic weights</source>
        <translation>Cohen kappa，二次加权</translation>
    </message>
    <message>
        <source>Cohen&apos;s kappa, unweighted</source>
        <translation>Cohen kappa，不加权</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>Components</source>
        <translation>成分数</translation>
    </message>
    <message>
        <source>Components (0 finds the best)</source>
        <translation>成分数（0 为自动选优）</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>确认</translation>
    </message>
    <message>
        <source>Confirm (Enter)</source>
        <translation>确认 (Enter)</translation>
    </message>
    <message>
        <source>Connect one to see the grade of whatever is put under it.</source>
        <translation>连接相机后，即可查看放在其下的物料的等级。</translation>
    </message>
    <message>
        <source>Connecting the camera</source>
        <translation>正在连接相机</translation>
    </message>
    <message>
        <source>Connecting…</source>
        <translation>正在连接…</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Continue (Enter)</source>
        <translation>继续 (Enter)</translation>
    </message>
    <message>
        <source>Control limits</source>
        <translation>控制限</translation>
    </message>
    <message>
        <source>Converts reflectance or transmittance R to log(1/R).</source>
        <translation>将反射率或透射率 R 转换为 log(1/R)。</translation>
    </message>
    <message>
        <source>Copy link</source>
        <translation>复制链接</translation>
    </message>
    <message>
        <source>Correct: {reference}.</source>
        <translation>正确：{reference}。</translation>
    </message>
    <message>
        <source>Corrected</source>
        <translation>校正后</translation>
    </message>
    <message>
        <source>Corrected for another instrument from {count} standards: slope {slope}, bias {bias}. Their RMSE was {before}; the standard error is now {after}.</source>
        <translation>已用 {count} 个标准样品针对另一台仪器校正：斜率 {slope}，偏倚 {bias}。其 RMSE 原为 {before}；现在标准误为 {after}。</translation>
    </message>
    <message>
        <source>Correlation</source>
        <translation>相关系数</translation>
    </message>
    <message>
        <source>Covers the sampling of the objects, not the model&apos;s mistakes.</source>
        <translation>仅涵盖物料的抽样误差，不含模型的错分。</translation>
    </message>
    <message>
        <source>Cross-validation (RMSECV)</source>
        <translation>交叉验证 (RMSECV)</translation>
    </message>
    <message>
        <source>Cup labels</source>
        <translation>样品杯标签</translation>
    </message>
    <message>
        <source>Cup labels…</source>
        <translation>样品杯标签…</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Derivative</source>
        <translation>导数</translation>
    </message>
    <message>
        <source>Derivative {number} ({window} points, order {order})</source>
        <translation>{number} 阶导数（{window} 点，{order} 阶多项式）</translation>
    </message>
    <message>
        <source>Descriptive</source>
        <translation>描述性分析</translation>
    </message>
    <message>
        <source>Descriptive analysis</source>
        <translation>描述性分析</translation>
    </message>
    <message>
        <source>Detrending</source>
        <translation>去趋势</translation>
    </message>
    <message>
        <source>Diagnostic</source>
        <translation>诊断图</translation>
    </message>
    <message>
        <source>Diagnostics</source>
        <translation>诊断</translation>
    </message>
    <message>
        <source>Diagnostics need at least {count} different spectra.</source>
        <translation>诊断至少需要 {count} 条不同的光谱。</translation>
    </message>
    <message>
        <source>Diameter of the disc</source>
        <translation>圆片直径</translation>
    </message>
    <message>
        <source>Disagreement</source>
        <translation>分歧</translation>
    </message>
    <message>
        <source>Discriminates</source>
        <translation>能区分</translation>
    </message>
    <message>
        <source>Discrimination (F)</source>
        <translation>区分能力 (F)</translation>
    </message>
    <message>
        <source>Discrimination: the samples against the replicates.</source>
        <translation>区分能力：样品间差异相对于重复误差的大小。</translation>
    </message>
    <message>
        <source>Download</source>
        <translation>下载</translation>
    </message>
    <message>
        <source>Downloading {name}</source>
        <translation>正在下载 {name}</translation>
    </message>
    <message>
        <source>Drawing the spectra</source>
        <translation>正在绘制光谱</translation>
    </message>
    <message>
        <source>D||discrimination</source>
        <translation>D</translation>
    </message>
    <message>
        <source>EMSC</source>
        <translation>EMSC</translation>
    </message>
    <message>
        <source>Each appraiser against the reference</source>
        <translation>每位评价人对照参考值</translation>
    </message>
    <message>
        <source>Each channel</source>
        <translation>逐个通道</translation>
    </message>
    <message>
        <source>Each expert gets a link and a QR code, and grades in the browser of any tablet or phone.</source>
        <translation>每位专家获得一个链接和二维码，可在任意平板电脑或手机的浏览器中评级。</translation>
    </message>
    <message>
        <source>Each expert scored each sample once, so repeatability, the experts&apos; F and the interaction cannot be tested. Add a replicate to get them.</source>
        <translation>每位专家对每个样品只评了一次，因此无法检验重复性、各专家的 F 值和交互作用。增加一次重复即可得到这些结果。</translation>
    </message>
    <message>
        <source>Each expert, as medians over the attributes</source>
        <translation>每位专家在各属性上的中位数</translation>
    </message>
    <message>
        <source>Each line is one expert&apos;s mean scores, in the panel&apos;s order. Bars are ±1 SD of the replicates.</source>
        <translation>每条线是一位专家的平均评分，按小组的排序排列。误差棒为重复评分的 ±1 个标准差。</translation>
    </message>
    <message>
        <source>Each pair of experts: {statistic}</source>
        <translation>每对专家：{statistic}</translation>
    </message>
    <message>
        <source>Each picture shows many objects, but is one sample unless imported as a tray.</source>
        <translation>每张图片中有多件物料，但除非按托盘导入，否则只算一个样品。</translation>
    </message>
    <message>
        <source>Each point is a sample. On the line, both panels give the same mean.</source>
        <translation>每个点是一个样品。位于线上表示两个小组的均值相同。</translation>
    </message>
    <message>
        <source>Each row needs a sample, an expert and a column of scores.</source>
        <translation>每行都需要样品、专家和一列评分。</translation>
    </message>
    <message>
        <source>Edges cut a score into grades, but no column is a score.</source>
        <translation>分界点用于将评分划分为等级，但没有评分列。</translation>
    </message>
    <message>
        <source>Effect</source>
        <translation>效应</translation>
    </message>
    <message>
        <source>Embed the pictures</source>
        <translation>计算图片嵌入</translation>
    </message>
    <message>
        <source>Embed the pictures first.</source>
        <translation>请先计算图片嵌入。</translation>
    </message>
    <message numerus="yes">
        <source>Embedded {n} pictures.</source>
        <translation>
            <numerusform>已计算 {n} 张图片的嵌入。</numerusform>
        </translation>
    </message>
    <message>
        <source>Embedding the pictures</source>
        <translation>正在计算图片嵌入</translation>
    </message>
    <message>
        <source>Error against components</source>
        <translation>误差随成分数的变化</translation>
    </message>
    <message>
        <source>Evens out {percent}% of shading.</source>
        <translation>可校正 {percent}% 的亮度不均。</translation>
    </message>
    <message numerus="yes">
        <source>Every expert stays within their control limits over {n} rounds.</source>
        <translation>
            <numerusform>在 {n} 个轮次中，每位专家都未超出各自的控制限。</numerusform>
        </translation>
    </message>
    <message>
        <source>Every graded sample is excluded, so nothing is left to train on.</source>
        <translation>所有已评级样品均被排除，没有可用于训练的样品。</translation>
    </message>
    <message>
        <source>Every picture is embedded already.</source>
        <translation>所有图片均已计算嵌入。</translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation>排除</translation>
    </message>
    <message numerus="yes">
        <source>Exclude {n} samples</source>
        <translation>
            <numerusform>排除 {n} 个样品</numerusform>
        </translation>
    </message>
    <message>
        <source>Excluded</source>
        <translation>已排除</translation>
    </message>
    <message>
        <source>Excluded from training</source>
        <translation>已从训练中排除</translation>
    </message>
    <message numerus="yes">
        <source>Excluded {n} samples from training.</source>
        <translation>
            <numerusform>已从训练中排除 {n} 个样品。</numerusform>
        </translation>
    </message>
    <message>
        <source>Expert {number}</source>
        <translation>专家 {number}</translation>
    </message>
    <message>
        <source>Experts are compared with the reference, or else with the others. The centre is the expert&apos;s own mean in their steady rounds. A steady expert passes a limit about 3 times in 1,000.</source>
        <translation>将专家与参考值比较，没有参考值时与其他专家比较。中心线是该专家在其稳定轮次中的均值。稳定的专家每 1,000 次中约有 3 次超出控制限。</translation>
    </message>
    <message>
        <source>Experts cannot be judged here: that takes three of them, and replicates or samples that differ.</source>
        <translation>此处无法评估专家：需要三位专家，且有重复评分或存在差异的样品。</translation>
    </message>
    <message>
        <source>Experts: {names}</source>
        <translation>专家：{names}</translation>
    </message>
    <message>
        <source>Expired on {date}</source>
        <translation>已于 {date} 过期</translation>
    </message>
    <message>
        <source>Exposure</source>
        <translation>曝光</translation>
    </message>
    <message>
        <source>Exposure and white balance are locked.</source>
        <translation>曝光和白平衡已锁定。</translation>
    </message>
    <message>
        <source>Exposure is locked; this camera cannot lock its white balance.</source>
        <translation>曝光已锁定；此相机无法锁定白平衡。</translation>
    </message>
    <message>
        <source>Extended MSC: also removes a curved baseline.</source>
        <translation>扩展 MSC：还可去除弯曲的基线。</translation>
    </message>
    <message>
        <source>F disagreement</source>
        <translation>F（分歧）</translation>
    </message>
    <message>
        <source>F expert</source>
        <translation>F（专家）</translation>
    </message>
    <message>
        <source>F interaction</source>
        <translation>F（交互作用）</translation>
    </message>
    <message>
        <source>F sample</source>
        <translation>F（样品）</translation>
    </message>
    <message>
        <source>F scaling</source>
        <translation>F（缩放）</translation>
    </message>
    <message>
        <source>F, panel {name}</source>
        <translation>F，小组 {name}</translation>
    </message>
    <message numerus="yes">
        <source>Fail: {n} of {total} appraisers are beyond the marginal values: {names}.</source>
        <translation>
            <numerusform>不通过：{total} 位评价人中有 {n} 位超出临界值：{names}。</numerusform>
        </translation>
    </message>
    <message>
        <source>Feedback</source>
        <translation>反馈</translation>
    </message>
    <message>
        <source>Feedback on {code}</source>
        <translation>{code} 的反馈</translation>
    </message>
    <message>
        <source>Fill the view with a white card.</source>
        <translation>请用白卡充满视野。</translation>
    </message>
    <message>
        <source>Finding</source>
        <translation>发现的问题</translation>
    </message>
    <message>
        <source>Finding the objects</source>
        <translation>正在查找物料</translation>
    </message>
    <message>
        <source>Findings</source>
        <translation>发现的问题</translation>
    </message>
    <message>
        <source>First day</source>
        <translation>起始日期</translation>
    </message>
    <message>
        <source>First derivative</source>
        <translation>一阶导数</translation>
    </message>
    <message>
        <source>First panel</source>
        <translation>第一个小组</translation>
    </message>
    <message>
        <source>Flat field</source>
        <translation>平场</translation>
    </message>
    <message>
        <source>Fleiss&apos;s</source>
        <translation>Fleiss</translation>
    </message>
    <message>
        <source>For tablets and phones, choose the network that they are on.</source>
        <translation>如使用平板电脑和手机，请选择它们所在的网络。</translation>
    </message>
    <message>
        <source>For varied pictures</source>
        <translation>按图片多样性</translation>
    </message>
    <message numerus="yes">
        <source>Found {n} objects.</source>
        <translation>
            <numerusform>找到 {n} 件物料。</numerusform>
        </translation>
    </message>
    <message>
        <source>From</source>
        <translation>从</translation>
    </message>
    <message>
        <source>From a PCA of the raw spectra. Dashed: the 99% limits. Solid: beyond these, the model withholds.</source>
        <translation>基于原始光谱的 PCA。虚线：99% 限值。实线：超出后模型将暂扣样品。</translation>
    </message>
    <message>
        <source>From the start</source>
        <translation>从最早起</translation>
    </message>
    <message>
        <source>From {date}</source>
        <translation>自 {date} 起</translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation>图库</translation>
    </message>
    <message>
        <source>Getting the backbone</source>
        <translation>正在获取骨干网络</translation>
    </message>
    <message>
        <source>Go to the camera</source>
        <translation>前往相机</translation>
    </message>
    <message>
        <source>Going back</source>
        <translation>返回修改</translation>
    </message>
    <message>
        <source>Good</source>
        <translation>良好</translation>
    </message>
    <message>
        <source>Good from 0.75 and poor below 0.40; for alpha, 0.80 and 0.667; for an ICC, 0.75 and 0.50.</source>
        <translation>达到 0.75 为良好，低于 0.40 为较差；α 的界限为 0.80 和 0.667；ICC 的界限为 0.75 和 0.50。</translation>
    </message>
    <message>
        <source>Grade each object</source>
        <translation>为每件物料评级</translation>
    </message>
    <message>
        <source>Grades: {names}</source>
        <translation>等级：{names}</translation>
    </message>
    <message>
        <source>Grading…</source>
        <translation>正在评级…</translation>
    </message>
    <message>
        <source>Guide values, acceptable / marginal: effectiveness at least {effectiveness}; misses at most {misses}; false alarms at most {false_alarms}.</source>
        <translation>指导值（可接受 / 临界）：有效性至少 {effectiveness}；漏判率至多 {misses}；误判率至多 {false_alarms}。</translation>
    </message>
    <message>
        <source>Header</source>
        <translation>报告抬头</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>High in</source>
        <translation>偏高的属性</translation>
    </message>
    <message>
        <source>Host name</source>
        <translation>主机名</translation>
    </message>
    <message>
        <source>Hotelling&apos;s T²</source>
        <translation>Hotelling T²</translation>
    </message>
    <message>
        <source>Hotelling&apos;s T² against Q residuals</source>
        <translation>Hotelling T² 与 Q 残差</translation>
    </message>
    <message>
        <source>Ids were joined without their scan number, as {scan} with {sample}.</source>
        <translation>已去掉扫描序号后匹配编号，如 {scan} 对应 {sample}。</translation>
    </message>
    <message>
        <source>If you continue here, the other device stops.</source>
        <translation>如果在此继续，另一台设备将停止作答。</translation>
    </message>
    <message>
        <source>Import a folder of &amp;spectra…</source>
        <translation>导入光谱文件夹(&amp;S)…</translation>
    </message>
    <message>
        <source>Import a folder of spectra</source>
        <translation>导入光谱文件夹</translation>
    </message>
    <message>
        <source>Import a folder of spectra…</source>
        <translation>导入光谱文件夹…</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>导入</translation>
    </message>
    <message>
        <source>In the certificate&apos;s file</source>
        <translation>在证书文件中</translation>
    </message>
    <message>
        <source>In “{step}”, the derivative cannot exceed the polynomial order.</source>
        <translation>在“{step}”中，导数阶数不能超过多项式阶数。</translation>
    </message>
    <message>
        <source>In “{step}”, the polynomial order can be at most {limit}.</source>
        <translation>在“{step}”中，多项式阶数最大为 {limit}。</translation>
    </message>
    <message>
        <source>In “{step}”, the polynomial order must be less than the window.</source>
        <translation>在“{step}”中，多项式阶数必须小于窗口宽度。</translation>
    </message>
    <message>
        <source>In “{step}”, the window must be an odd number from 3 to {limit}.</source>
        <translation>在“{step}”中，窗口必须是 3 至 {limit} 的奇数。</translation>
    </message>
    <message>
        <source>Include</source>
        <translation>纳入</translation>
    </message>
    <message numerus="yes">
        <source>Include {n} samples</source>
        <translation>
            <numerusform>纳入 {n} 个样品</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Included {n} samples again.</source>
        <translation>
            <numerusform>已重新纳入 {n} 个样品。</numerusform>
        </translation>
    </message>
    <message>
        <source>Inspect</source>
        <translation>检测</translation>
    </message>
    <message>
        <source>Intensity from {low} to {high}</source>
        <translation>强度，{low} 至 {high}</translation>
    </message>
    <message>
        <source>Interaction</source>
        <translation>交互作用</translation>
    </message>
    <message>
        <source>It is downloaded once, from Hugging Face. Your pictures stay on this computer.</source>
        <translation>只需从 Hugging Face 下载一次。您的图片不会离开本机。</translation>
    </message>
    <message>
        <source>It may be incomplete, revoked or expired. Ask the panel leader for a new one.</source>
        <translation>链接可能不完整、已撤销或已过期。请向小组组长索取新链接。</translation>
    </message>
    <message>
        <source>It usually grades better, and takes 0.1 to 0.2 s a picture.</source>
        <translation>通常评级更准，每张图片耗时 0.1 至 0.2 秒。</translation>
    </message>
    <message>
        <source>Its settings are: {names}.</source>
        <translation>其设置项有：{names}。</translation>
    </message>
    <message>
        <source>Its spectrum is unlike the other standards.</source>
        <translation>其光谱与其他标准样品不符。</translation>
    </message>
    <message>
        <source>Its votes enter no consensus.</source>
        <translation>其投票不计入共识。</translation>
    </message>
    <message>
        <source>Keep the selected samples out of training. They stay in the project.</source>
        <translation>所选样品不参与训练，但仍保留在项目中。</translation>
    </message>
    <message>
        <source>Keep this page open: more samples may follow.</source>
        <translation>请勿关闭此页面：可能还有后续样品。</translation>
    </message>
    <message>
        <source>Keeps a part of the axis.</source>
        <translation>保留光谱轴的一部分。</translation>
    </message>
    <message>
        <source>Kendall</source>
        <translation>Kendall</translation>
    </message>
    <message>
        <source>Kendall&apos;s tau</source>
        <translation>Kendall τ</translation>
    </message>
    <message>
        <source>Kept as notes, and not learned from: {names}.</source>
        <translation>保留为备注，不用于学习：{names}。</translation>
    </message>
    <message>
        <source>Kernel ridge regression</source>
        <translation>核岭回归</translation>
    </message>
    <message>
        <source>Language and keys</source>
        <translation>语言与按键</translation>
    </message>
    <message>
        <source>Last day</source>
        <translation>截止日期</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>稍后</translation>
    </message>
    <message>
        <source>Lay a 24-patch colour chart on the card.</source>
        <translation>请将 24 色色卡放在白卡上。</translation>
    </message>
    <message>
        <source>Lay a disc of this diameter on the card.</source>
        <translation>请将此直径的圆片放在白卡上。</translation>
    </message>
    <message>
        <source>Least-squares means. Samples that share no letter differ at 5% by the Tukey-Kramer test.</source>
        <translation>最小二乘均值。没有相同字母的样品经 Tukey-Kramer 检验在 5% 水平上差异显著。</translation>
    </message>
    <message>
        <source>Leave out shadows</source>
        <translation>排除阴影</translation>
    </message>
    <message numerus="yes">
        <source>Left out {n} files that hold no spectrum: {names}.</source>
        <translation>
            <numerusform>已跳过 {n} 个不含光谱的文件：{names}。</numerusform>
        </translation>
    </message>
    <message>
        <source>Level</source>
        <translation>水平</translation>
    </message>
    <message>
        <source>Line scale</source>
        <translation>线性标度</translation>
    </message>
    <message>
        <source>Line scale on the ballot</source>
        <translation>评分表使用线性标度</translation>
    </message>
    <message>
        <source>List each channel</source>
        <translation>列出各通道</translation>
    </message>
    <message>
        <source>List the channels of a spectrum, to ban or force in some of them</source>
        <translation>列出光谱的各通道，以便禁用或必选其中一部分</translation>
    </message>
    <message>
        <source>Live booths: {round}</source>
        <translation>在线评价间：{round}</translation>
    </message>
    <message>
        <source>Live booths…</source>
        <translation>在线评价间…</translation>
    </message>
    <message>
        <source>Live view</source>
        <translation>实时画面</translation>
    </message>
    <message>
        <source>Loading</source>
        <translation>载荷</translation>
    </message>
    <message>
        <source>Loading the picture…</source>
        <translation>正在加载图片…</translation>
    </message>
    <message>
        <source>Lock exposure and white balance again</source>
        <translation>重新锁定曝光和白平衡</translation>
    </message>
    <message>
        <source>Low in</source>
        <translation>偏低的属性</translation>
    </message>
    <message>
        <source>Low sugar</source>
        <translation>低糖</translation>
    </message>
    <message>
        <source>Lower limit</source>
        <translation>下限</translation>
    </message>
    <message>
        <source>MSC</source>
        <translation>MSC</translation>
    </message>
    <message numerus="yes">
        <source>Marginal: {n} of {total} appraisers fall short of the acceptable values: {names}.</source>
        <translation>
            <numerusform>临界：{total} 位评价人中有 {n} 位未达到可接受值：{names}。</numerusform>
        </translation>
    </message>
    <message>
        <source>Mark a point on the line.</source>
        <translation>请在线上标出一点。</translation>
    </message>
    <message>
        <source>Matched: all appraisers give the reference grade in every trial.</source>
        <translation>相符：所有评价人在每个试次中都给出参考等级。</translation>
    </message>
    <message>
        <source>Matched: all appraisers give the same grade in every trial.</source>
        <translation>相符：所有评价人在每个试次中都给出相同等级。</translation>
    </message>
    <message>
        <source>Matched: the appraiser gives the reference grade in every trial.</source>
        <translation>相符：评价人在每个试次中都给出参考等级。</translation>
    </message>
    <message>
        <source>Matched: the appraiser gives the same grade in every trial.</source>
        <translation>相符：评价人在每个试次中都给出相同等级。</translation>
    </message>
    <message>
        <source>Max blur, %</source>
        <translation>模糊度上限 (%)</translation>
    </message>
    <message>
        <source>Max frame age, ms</source>
        <translation>帧时差上限 (ms)</translation>
    </message>
    <message>
        <source>Mean absolute deviation, points</source>
        <translation>平均绝对偏差（分）</translation>
    </message>
    <message>
        <source>Mean deviation, points</source>
        <translation>平均偏差（分）</translation>
    </message>
    <message>
        <source>Mean error ΔE {error}.</source>
        <translation>平均色差 ΔE {error}。</translation>
    </message>
    <message>
        <source>Mean range of repeats, points</source>
        <translation>重复评分的平均极差（分）</translation>
    </message>
    <message>
        <source>Mean square</source>
        <translation>均方</translation>
    </message>
    <message>
        <source>Means from {low} at the centre to {high} at the rim.</source>
        <translation>均值从中心的 {low} 到外缘的 {high}。</translation>
    </message>
    <message>
        <source>Means with 95% intervals</source>
        <translation>均值及 95% 区间</translation>
    </message>
    <message>
        <source>Misjudged parts</source>
        <translation>判错的零件</translation>
    </message>
    <message>
        <source>Misjudged samples: {attribute}</source>
        <translation>判错的样品：{attribute}</translation>
    </message>
    <message>
        <source>Mixed</source>
        <translation>混合</translation>
    </message>
    <message>
        <source>Mixed assessor model</source>
        <translation>混合评价员模型</translation>
    </message>
    <message>
        <source>More than {limit} samples get no letters.</source>
        <translation>样品超过 {limit} 个时不标注字母。</translation>
    </message>
    <message>
        <source>Most similar graded pictures</source>
        <translation>最相似的已评级图片</translation>
    </message>
    <message>
        <source>Move the edges of the total {name} under Scale.</source>
        <translation>请在“标度”中调整总分 {name} 的分界点。</translation>
    </message>
    <message>
        <source>Multiplicative scatter correction: fits offset and gain to the mean spectrum.</source>
        <translation>多元散射校正：以平均光谱为基准拟合偏移和增益。</translation>
    </message>
    <message>
        <source>Name a folder of pictures and a project, or add --features or --embed.</source>
        <translation>请指定图片文件夹和项目，或添加 --features 或 --embed。</translation>
    </message>
    <message>
        <source>Name at least one feature.</source>
        <translation>请至少指定一个特征。</translation>
    </message>
    <message>
        <source>Name the folder of pictures to import.</source>
        <translation>请指定要导入的图片文件夹。</translation>
    </message>
    <message>
        <source>Nearly identical pictures occur across the groups, so the figures may be optimistic.</source>
        <translation>不同分组中有几乎相同的图片，因此指标可能偏乐观。</translation>
    </message>
    <message>
        <source>Neither: they are intensities</source>
        <translation>都不是：它们是强度值</translation>
    </message>
    <message>
        <source>Network</source>
        <translation>网络</translation>
    </message>
    <message>
        <source>New experts: {names}.</source>
        <translation>新专家：{names}。</translation>
    </message>
    <message>
        <source>New link</source>
        <translation>新建链接</translation>
    </message>
    <message>
        <source>Next (Alt+→)</source>
        <translation>下一个 (Alt+→)</translation>
    </message>
    <message>
        <source>Next apple</source>
        <translation>下一个苹果</translation>
    </message>
    <message>
        <source>No camera is connected</source>
        <translation>未连接相机</translation>
    </message>
    <message>
        <source>No camera is connected. Choose one, and press Connect.</source>
        <translation>未连接相机。请选择相机，然后按“连接”。</translation>
    </message>
    <message>
        <source>No colour chart was found. Lay the 24-patch chart on the white card, wholly in view.</source>
        <translation>未找到色卡。请将 24 色色卡放在白卡上，并使其完全位于视野内。</translation>
    </message>
    <message>
        <source>No column of {file} holds the names of these pictures.</source>
        <translation>{file} 中没有包含这些图片名称的列。</translation>
    </message>
    <message>
        <source>No connection. Trying again…</source>
        <translation>无连接。正在重试…</translation>
    </message>
    <message>
        <source>No descriptive analysis yet</source>
        <translation>还没有描述性分析</translation>
    </message>
    <message>
        <source>No disc was found. Lay one that contrasts with the background, wholly in view.</source>
        <translation>未找到圆片。请放置与背景对比明显的圆片，并使其完全位于视野内。</translation>
    </message>
    <message>
        <source>No finding</source>
        <translation>未发现问题</translation>
    </message>
    <message>
        <source>No practice answers and no completed qualification test match this request.</source>
        <translation>没有符合此请求的练习答案或已完成的资格考核。</translation>
    </message>
    <message>
        <source>No preprocessing</source>
        <translation>无预处理</translation>
    </message>
    <message>
        <source>No rinse</source>
        <translation>不漱口</translation>
    </message>
    <message>
        <source>No scores</source>
        <translation>无评分</translation>
    </message>
    <message>
        <source>No trend yet</source>
        <translation>还没有趋势</translation>
    </message>
    <message>
        <source>No verdict</source>
        <translation>无结论</translation>
    </message>
    <message>
        <source>No verdict: nobody fails so far, but each appraiser must judge both good and bad parts.</source>
        <translation>无结论：目前无人不通过，但每位评价人都必须判定过合格件和不合格件。</translation>
    </message>
    <message>
        <source>No votes lie in this scope. {scope}.</source>
        <translation>此范围内没有投票。{scope}。</translation>
    </message>
    <message>
        <source>Nobody needs retraining: no expert is significantly worse than the rest of the panel.</source>
        <translation>无人需要再培训：没有专家显著差于小组其他成员。</translation>
    </message>
    <message>
        <source>Not passed</source>
        <translation>未通过</translation>
    </message>
    <message>
        <source>Not passed on {date}</source>
        <translation>{date} 未通过</translation>
    </message>
    <message>
        <source>Not passed: {attributes}</source>
        <translation>未通过：{attributes}</translation>
    </message>
    <message>
        <source>Not saved for {code}: {answer}.</source>
        <translation>{code} 的答案未保存：{answer}。</translation>
    </message>
    <message>
        <source>Not tested</source>
        <translation>未考核</translation>
    </message>
    <message>
        <source>Note on the vote</source>
        <translation>投票备注</translation>
    </message>
    <message>
        <source>Note on {code}</source>
        <translation>{code} 的备注</translation>
    </message>
    <message>
        <source>Note saved for {code}.</source>
        <translation>已保存 {code} 的备注。</translation>
    </message>
    <message>
        <source>Nothing in this scope</source>
        <translation>此范围内没有数据</translation>
    </message>
    <message>
        <source>Objects on the tray</source>
        <translation>托盘上的物料</translation>
    </message>
    <message>
        <source>Of the automatic blend, only its score model could follow. Train again for a new blend.</source>
        <translation>自动融合模型中只有评分模型能随之调整。请重新训练以得到新的融合模型。</translation>
    </message>
    <message>
        <source>On {names}, some samples have no expert in common with the rest, so they cannot be compared and get no letters. Narrow the scope to one panel.</source>
        <translation>在 {names} 上，部分样品与其余样品没有共同的专家，因此无法比较，也不标注字母。请将范围缩小到一个小组。</translation>
    </message>
    <message>
        <source>On {name} the samples range from {lowest} to {highest}: {test}.</source>
        <translation>在 {name} 上，样品从 {lowest} 到 {highest} 不等：{test}。</translation>
    </message>
    <message>
        <source>On {name}, no expert is significantly worse than the rest of the panel.</source>
        <translation>在 {name} 上，没有专家显著差于小组其他成员。</translation>
    </message>
    <message>
        <source>One PLS model of the spectrum alone; the run&apos;s own model may average several, or be of another kind.</source>
        <translation>这是仅基于该光谱的单个 PLS 模型；本次运行的模型可能是多个模型的平均，或属于其他类型。</translation>
    </message>
    <message>
        <source>One grade dominates: “{grade}” has {share} of the votes, so kappa says little.</source>
        <translation>单一等级占主导：“{grade}”占全部投票的 {share}，因此 kappa 参考价值有限。</translation>
    </message>
    <message>
        <source>One sample for each object</source>
        <translation>每件物料一个样品</translation>
    </message>
    <message>
        <source>One weighted sum of the features, cut by a threshold between neighbouring grades.</source>
        <translation>对特征加权求和，再用相邻等级间的阈值划分。</translation>
    </message>
    <message>
        <source>Only a qualification test has a pass mark, which must lie between 0 and 100%.</source>
        <translation>只有资格考核才有合格线，且合格线必须在 0 至 100% 之间。</translation>
    </message>
    <message>
        <source>Only samples with a reference are served, and the expert sees it after answering. These votes enter no consensus.</source>
        <translation>只呈送有参考值的样品，专家作答后可看到参考值。这些投票不计入共识。</translation>
    </message>
    <message>
        <source>Only samples with a reference are served, with no feedback. Reaching the pass mark in an attribute qualifies the expert for it. These votes enter no consensus.</source>
        <translation>只呈送有参考值的样品，不提供反馈。专家在某属性上达到合格线，即获得该属性的资格。这些投票不计入共识。</translation>
    </message>
    <message>
        <source>Open a video</source>
        <translation>打开视频</translation>
    </message>
    <message>
        <source>Open the booth by the link from the panel leader.</source>
        <translation>请通过小组组长提供的链接进入评价间。</translation>
    </message>
    <message>
        <source>Open the booths</source>
        <translation>开放评价间</translation>
    </message>
    <message>
        <source>Opening the model…</source>
        <translation>正在打开模型…</translation>
    </message>
    <message>
        <source>Optional, such as 10; 20; 30</source>
        <translation>选填，如 10; 20; 30</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>阶数</translation>
    </message>
    <message>
        <source>Ordinal regression</source>
        <translation>有序回归</translation>
    </message>
    <message>
        <source>Ordinal regression needs ordered grades. Set their order, or choose another classifier.</source>
        <translation>有序回归需要有序等级。请设置等级顺序，或选择其他分类器。</translation>
    </message>
    <message>
        <source>Origin</source>
        <translation>来源</translation>
    </message>
    <message>
        <source>Otherwise, where a sample is served twice, only the last answer can be changed.</source>
        <translation>否则，当同一样品呈送两次时，只能修改上一个答案。</translation>
    </message>
    <message>
        <source>Outlines the part of each picture that is measured.</source>
        <translation>勾勒出每张图片中被测量的区域。</translation>
    </message>
    <message>
        <source>Outside rounds</source>
        <translation>轮次之外</translation>
    </message>
    <message>
        <source>Overrule a vote</source>
        <translation>改判投票</translation>
    </message>
    <message>
        <source>PC {number} ({share})</source>
        <translation>PC {number} ({share})</translation>
    </message>
    <message>
        <source>PCA</source>
        <translation>PCA</translation>
    </message>
    <message>
        <source>PCA biplot</source>
        <translation>PCA 双标图</translation>
    </message>
    <message>
        <source>PCA loadings</source>
        <translation>PCA 载荷</translation>
    </message>
    <message>
        <source>PCA of the sample means.</source>
        <translation>样品均值的 PCA。</translation>
    </message>
    <message>
        <source>PCA of the standardised sample means.</source>
        <translation>标准化样品均值的 PCA。</translation>
    </message>
    <message>
        <source>PCA scores</source>
        <translation>PCA 得分</translation>
    </message>
    <message>
        <source>PLS</source>
        <translation>PLS</translation>
    </message>
    <message>
        <source>PLS components</source>
        <translation>PLS 成分数</translation>
    </message>
    <message numerus="yes">
        <source>PLS has its lowest cross-validated error, {error}, with {n} components.</source>
        <translation>
            <numerusform>成分数为 {n} 时，PLS 的交叉验证误差最低，为 {error}。</numerusform>
        </translation>
    </message>
    <message>
        <source>Panel</source>
        <translation>小组</translation>
    </message>
    <message>
        <source>Panel against panel</source>
        <translation>小组对比</translation>
    </message>
    <message>
        <source>Panel {first} against panel {second}</source>
        <translation>小组 {first} 对比小组 {second}</translation>
    </message>
    <message>
        <source>Panel {first} separates the samples on {first_count} of {total} attributes, and panel {second} on {second_count}. Their profiles have an RV coefficient of {rv}.</source>
        <translation>在 {total} 个属性中，小组 {first} 能在 {first_count} 个上区分样品，小组 {second} 能在 {second_count} 个上区分。两者剖面的 RV 系数为 {rv}。</translation>
    </message>
    <message>
        <source>Panels: {names}</source>
        <translation>小组：{names}</translation>
    </message>
    <message>
        <source>Partial least squares: regression on scores and ranks, PLS-DA on unordered grades.</source>
        <translation>偏最小二乘：对评分和等级序号做回归，对无序等级做 PLS-DA。</translation>
    </message>
    <message>
        <source>Parts: {parts}; appraisers: {appraisers}; trials: {trials}; blind votes: {votes}</source>
        <translation>零件数：{parts}；评价人数：{appraisers}；试次数：{trials}；盲评票数：{votes}</translation>
    </message>
    <message>
        <source>Pass mark</source>
        <translation>合格线</translation>
    </message>
    <message>
        <source>Pass mark, %</source>
        <translation>合格线 (%)</translation>
    </message>
    <message>
        <source>Pass: every appraiser meets the acceptable values. With 95% confidence, misses are at most {misses} and false alarms at most {false_alarms}.</source>
        <translation>通过：每位评价人都达到可接受值。在 95% 置信水平下，漏判率至多为 {misses}，误判率至多为 {false_alarms}。</translation>
    </message>
    <message>
        <source>Passed</source>
        <translation>已通过</translation>
    </message>
    <message>
        <source>Passed, valid until {date}</source>
        <translation>已通过，有效期至 {date}</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Personal report</source>
        <translation>个人报告</translation>
    </message>
    <message>
        <source>Personal reports…</source>
        <translation>个人报告…</translation>
    </message>
    <message>
        <source>Photo</source>
        <translation>照片</translation>
    </message>
    <message>
        <source>Picture embeddings need ONNX Runtime, which this installation lacks: it has no build for Python 3.15. Use the launcher, an installer or Python 3.14.</source>
        <translation>图片嵌入需要 ONNX Runtime，但当前安装中没有：它没有适用于 Python 3.15 的版本。请使用启动器、安装程序或 Python 3.14。</translation>
    </message>
    <message>
        <source>Picture embeddings need the backbone {name} ({size} MB), which is not on this computer.</source>
        <translation>图片嵌入需要骨干网络 {name} ({size} MB)，但本机上没有。</translation>
    </message>
    <message>
        <source>Pictures with the same {names} share a fold in testing.</source>
        <translation>{names} 相同的图片在测试时分在同一折。</translation>
    </message>
    <message>
        <source>Plain HTTP uses no certificate.</source>
        <translation>明文 HTTP 不使用证书。</translation>
    </message>
    <message>
        <source>Plain HTTP, without encryption</source>
        <translation>明文 HTTP，不加密</translation>
    </message>
    <message>
        <source>Points beyond a limit on the experts&apos; control charts: {count} of {total}. A steady panel would have about {expected}.</source>
        <translation>专家控制图上超出控制限的点：{total} 个中有 {count} 个。稳定的小组约为 {expected} 个。</translation>
    </message>
    <message>
        <source>Points or laboratory values for the attribute that the header names.</source>
        <translation>表头所指属性的评分或实验室测定值。</translation>
    </message>
    <message>
        <source>Poor</source>
        <translation>较差</translation>
    </message>
    <message>
        <source>Poor agreement</source>
        <translation>一致性差</translation>
    </message>
    <message>
        <source>Poor discrimination</source>
        <translation>区分能力差</translation>
    </message>
    <message>
        <source>Poor repeatability</source>
        <translation>重复性差</translation>
    </message>
    <message>
        <source>Port and certificate</source>
        <translation>端口与证书</translation>
    </message>
    <message>
        <source>Position</source>
        <translation>位置</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>练习</translation>
    </message>
    <message>
        <source>Practice and tests need samples with a reference for {name}. None of these has one.</source>
        <translation>练习和考核需要带有 {name} 参考值的样品，而这些样品都没有。</translation>
    </message>
    <message>
        <source>Practice and tests serve only references, so they take no --references.</source>
        <translation>练习和考核只呈送参考样，因此不接受 --references。</translation>
    </message>
    <message>
        <source>Practice with feedback</source>
        <translation>带反馈的练习</translation>
    </message>
    <message>
        <source>Predicted</source>
        <translation>预测值</translation>
    </message>
    <message>
        <source>Predicted against reference</source>
        <translation>预测值与参考值</translation>
    </message>
    <message>
        <source>Predicted “{grade}”, with a confidence of {confidence}.</source>
        <translation>预测为“{grade}”，置信度为 {confidence}。</translation>
    </message>
    <message>
        <source>Predicted “{grade}”. Yellow makes it better.</source>
        <translation>预测为“{grade}”。黄色区域使等级变好。</translation>
    </message>
    <message>
        <source>Predicted “{grade}”. Yellow makes it worse.</source>
        <translation>预测为“{grade}”。黄色区域使等级变差。</translation>
    </message>
    <message>
        <source>Prepared by</source>
        <translation>编制人</translation>
    </message>
    <message>
        <source>Preprocessing</source>
        <translation>预处理</translation>
    </message>
    <message>
        <source>Preprocessing needs a spectrum, and the features include none.</source>
        <translation>预处理需要光谱，但特征中没有光谱。</translation>
    </message>
    <message>
        <source>Preprocessing steps</source>
        <translation>预处理步骤</translation>
    </message>
    <message>
        <source>Preprocessing: {steps}.</source>
        <translation>预处理：{steps}。</translation>
    </message>
    <message>
        <source>Preprocessing…</source>
        <translation>预处理…</translation>
    </message>
    <message>
        <source>Preview: {steps}</source>
        <translation>预览：{steps}</translation>
    </message>
    <message>
        <source>Printed in the report</source>
        <translation>将显示在报告中</translation>
    </message>
    <message>
        <source>Private key</source>
        <translation>私钥</translation>
    </message>
    <message>
        <source>Profile plot</source>
        <translation>剖面图</translation>
    </message>
    <message>
        <source>Q</source>
        <translation>Q</translation>
    </message>
    <message>
        <source>Q residual</source>
        <translation>Q 残差</translation>
    </message>
    <message>
        <source>QR code of the link</source>
        <translation>链接的二维码</translation>
    </message>
    <message>
        <source>Qualification</source>
        <translation>资格</translation>
    </message>
    <message>
        <source>Qualification test</source>
        <translation>资格考核</translation>
    </message>
    <message>
        <source>Qualified in {count} of {total} until {date}</source>
        <translation>{total} 项中 {count} 项具备资格，有效期至 {date}</translation>
    </message>
    <message>
        <source>Qualified until {date}</source>
        <translation>资格有效期至 {date}</translation>
    </message>
    <message>
        <source>RMSE</source>
        <translation>RMSE</translation>
    </message>
    <message>
        <source>RMSE {rmse}, bias {bias}, R² {r_squared}, RPD {rpd}. The 95% intervals cover {coverage}.</source>
        <translation>RMSE {rmse}，偏倚 {bias}，R² {r_squared}，RPD {rpd}。95% 区间的覆盖率为 {coverage}。</translation>
    </message>
    <message>
        <source>RMSEC</source>
        <translation>RMSEC</translation>
    </message>
    <message>
        <source>RMSECV</source>
        <translation>RMSECV</translation>
    </message>
    <message>
        <source>Range</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Read the feedback first. That answer was not taken.</source>
        <translation>请先阅读反馈。该答案未予记录。</translation>
    </message>
    <message>
        <source>Recognized: {spectrum}.</source>
        <translation>已识别：{spectrum}。</translation>
    </message>
    <message>
        <source>Reference column</source>
        <translation>参考值列</translation>
    </message>
    <message>
        <source>Regrade or ruling</source>
        <translation>复评或裁定</translation>
    </message>
    <message>
        <source>Regraded: {round}</source>
        <translation>复评：{round}</translation>
    </message>
    <message>
        <source>Regrades and rulings</source>
        <translation>复评与裁定</translation>
    </message>
    <message>
        <source>Regrades are not blind. Choose either blind rounds or regrading rounds.</source>
        <translation>复评不属于盲评。请只选盲评轮次或只选复评轮次。</translation>
    </message>
    <message>
        <source>Regression coefficients</source>
        <translation>回归系数</translation>
    </message>
    <message>
        <source>Repeatability (MSE)</source>
        <translation>重复性 (MSE)</translation>
    </message>
    <message>
        <source>Repeatability: the variance of the replicates.</source>
        <translation>重复性：重复评分的方差。</translation>
    </message>
    <message>
        <source>Replicate SD</source>
        <translation>重复标准差</translation>
    </message>
    <message>
        <source>Replicate SD: {size} points.</source>
        <translation>重复标准差：{size} 分。</translation>
    </message>
    <message>
        <source>Reported by</source>
        <translation>报告人</translation>
    </message>
    <message>
        <source>Required</source>
        <translation>必填</translation>
    </message>
    <message>
        <source>Resolution</source>
        <translation>分辨率</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Retrain on</source>
        <translation>需再培训的属性</translation>
    </message>
    <message>
        <source>Retrain {items}.</source>
        <translation>需再培训：{items}。</translation>
    </message>
    <message>
        <source>Revert</source>
        <translation>还原</translation>
    </message>
    <message>
        <source>Revoke link</source>
        <translation>撤销链接</translation>
    </message>
    <message>
        <source>Revoked</source>
        <translation>已撤销</translation>
    </message>
    <message>
        <source>Rinse</source>
        <translation>漱口</translation>
    </message>
    <message>
        <source>Rinse and wait</source>
        <translation>请漱口并等待</translation>
    </message>
    <message>
        <source>Rinse and wait: {seconds} s</source>
        <translation>请漱口并等待：{seconds} 秒</translation>
    </message>
    <message>
        <source>Rinse first. That answer was not taken.</source>
        <translation>请先漱口。该答案未予记录。</translation>
    </message>
    <message>
        <source>Rinse time, s</source>
        <translation>漱口时间 (s)</translation>
    </message>
    <message>
        <source>Round by round</source>
        <translation>逐轮结果</translation>
    </message>
    <message>
        <source>Rounds: {names}</source>
        <translation>轮次：{names}</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: a serving position is a whole number.</source>
        <translation>第 {row} 行，{column} 列：呈样序位必须是整数。</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: sample {sample} has {value}.</source>
        <translation>第 {row} 行，{column} 列：样品 {sample} 的值为 {value}。</translation>
    </message>
    <message>
        <source>Row {row}, column {column}: write a time as 2026-03-31 or 2026-03-31 14:05.</source>
        <translation>第 {row} 行，{column} 列：时间请写成 2026-03-31 或 2026-03-31 14:05。</translation>
    </message>
    <message>
        <source>Rows with the same id are repeat scans, and were averaged. Scans: {scans}; samples: {samples}. To keep each scan, make the id column a group.</source>
        <translation>编号相同的行是重复扫描，已取平均。扫描数：{scans}；样品数：{samples}。如需保留每次扫描，请将编号列设为分组。</translation>
    </message>
    <message>
        <source>Ruling by {who}</source>
        <translation>由 {who} 裁定</translation>
    </message>
    <message>
        <source>Run {id}</source>
        <translation>运行 {id}</translation>
    </message>
    <message>
        <source>Run {id} is for the attribute “{name}”.</source>
        <translation>运行 {id} 针对的是属性“{name}”。</translation>
    </message>
    <message>
        <source>Run “gradestudio backbone --download”, or “gradestudio backbone --from FOLDER”.</source>
        <translation>请运行“gradestudio backbone --download”或“gradestudio backbone --from FOLDER”。</translation>
    </message>
    <message>
        <source>R||repeatability</source>
        <translation>R</translation>
    </message>
    <message>
        <source>SNV</source>
        <translation>SNV</translation>
    </message>
    <message>
        <source>Same as the previous trial, %</source>
        <translation>与上一试次相同 (%)</translation>
    </message>
    <message>
        <source>Sample by panel: whether the panels disagree about the samples.</source>
        <translation>样品 × 小组：两个小组对样品是否存在分歧。</translation>
    </message>
    <message>
        <source>Sample {number}</source>
        <translation>样品 {number}</translation>
    </message>
    <message>
        <source>Samples and scaling are tested against disagreement, and that against the replicates.</source>
        <translation>样品效应和缩放效应以分歧为误差项检验，分歧以重复为误差项检验。</translation>
    </message>
    <message>
        <source>Samples: {samples} · Experts: {experts} · Attributes: {attributes} · Scores: {scores}</source>
        <translation>样品：{samples} · 专家：{experts} · 属性：{attributes} · 评分：{scores}</translation>
    </message>
    <message>
        <source>Savitzky-Golay</source>
        <translation>Savitzky-Golay</translation>
    </message>
    <message>
        <source>Savitzky-Golay smoothing reduces noise.</source>
        <translation>Savitzky-Golay 平滑可降低噪声。</translation>
    </message>
    <message>
        <source>Say which attribute the edges are for: {names}.</source>
        <translation>请指明分界点用于哪个属性：{names}。</translation>
    </message>
    <message>
        <source>Scan the code or open the link to grade. It is yours alone.</source>
        <translation>扫描二维码或打开链接即可评级。仅限您本人使用。</translation>
    </message>
    <message>
        <source>Scope</source>
        <translation>范围</translation>
    </message>
    <message>
        <source>Score models</source>
        <translation>评分模型</translation>
    </message>
    <message>
        <source>Score tolerance, % of range</source>
        <translation>评分允差（占范围的 %）</translation>
    </message>
    <message>
        <source>Second derivative</source>
        <translation>二阶导数</translation>
    </message>
    <message>
        <source>Second instrument…</source>
        <translation>第二台仪器…</translation>
    </message>
    <message>
        <source>Second panel</source>
        <translation>第二个小组</translation>
    </message>
    <message>
        <source>Select experts in the table to highlight them.</source>
        <translation>在表中选择专家即可突出显示。</translation>
    </message>
    <message>
        <source>Self-signed</source>
        <translation>自签名</translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation>灵敏度</translation>
    </message>
    <message>
        <source>Sent to the safe gate: {ungraded} without a grade, and {held} while an interlock held the gates.</source>
        <translation>送往安全闸门：{ungraded} 件没有等级，{held} 件处于闸门联锁期间。</translation>
    </message>
    <message>
        <source>Serving position</source>
        <translation>呈样序位</translation>
    </message>
    <message>
        <source>Serving sheet with links…</source>
        <translation>带链接的呈样单…</translation>
    </message>
    <message>
        <source>Set up the camera</source>
        <translation>设置相机</translation>
    </message>
    <message>
        <source>Several keys at once were not taken.</source>
        <translation>同时按下了多个键，未予记录。</translation>
    </message>
    <message>
        <source>Several objects came at once, so the frame could show another. Slow the feed.</source>
        <translation>多件物料同时到达，画面中可能是另一件物料。请降低进料速度。</translation>
    </message>
    <message>
        <source>Shaded where the expert separates the samples at 5%, and darker at 1%.</source>
        <translation>着色表示该专家在 5% 水平上能区分样品，深色表示 1% 水平。</translation>
    </message>
    <message>
        <source>Shares of the lot</source>
        <translation>批次中的占比</translation>
    </message>
    <message>
        <source>Show all statistics</source>
        <translation>显示全部统计量</translation>
    </message>
    <message>
        <source>Show the mask</source>
        <translation>显示掩膜</translation>
    </message>
    <message>
        <source>Show this expert&apos;s profile</source>
        <translation>查看该专家的剖面图</translation>
    </message>
    <message>
        <source>Signature</source>
        <translation>签名</translation>
    </message>
    <message>
        <source>Signatures</source>
        <translation>签署</translation>
    </message>
    <message>
        <source>Significantly above at least half of the other samples; likewise for low.</source>
        <translation>显著高于至少一半的其他样品；偏低同理。</translation>
    </message>
    <message>
        <source>Simulated NIR sorter</source>
        <translation>模拟近红外分选机</translation>
    </message>
    <message>
        <source>Simulated camera</source>
        <translation>模拟相机</translation>
    </message>
    <message>
        <source>Slope and bias can correct only a model that predicts a score, such as PLS.</source>
        <translation>斜率/偏倚校正仅适用于预测评分的模型，如 PLS。</translation>
    </message>
    <message>
        <source>Slope-and-bias correction</source>
        <translation>斜率/偏倚校正</translation>
    </message>
    <message>
        <source>Smoothing</source>
        <translation>平滑</translation>
    </message>
    <message>
        <source>Smoothing ({window} points, order {order})</source>
        <translation>平滑（{window} 点，{order} 阶多项式）</translation>
    </message>
    <message>
        <source>Something is moving under the camera.</source>
        <translation>相机下有物体在移动。</translation>
    </message>
    <message>
        <source>Space||key</source>
        <translation>空格键</translation>
    </message>
    <message>
        <source>Spectra</source>
        <translation>光谱</translation>
    </message>
    <message>
        <source>Spider plot</source>
        <translation>雷达图</translation>
    </message>
    <message>
        <source>Standard</source>
        <translation>标准</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>标准误</translation>
    </message>
    <message>
        <source>Standard errors and p-values test against chance agreement, one-sided. AIAG rates a kappa above 0.75 as good, and one below 0.40 as poor.</source>
        <translation>标准误和 p 值用于针对偶然一致的单侧检验。按 AIAG，kappa 高于 0.75 为良好，低于 0.40 为较差。</translation>
    </message>
    <message>
        <source>Standard normal variate: gives each spectrum mean 0 and standard deviation 1.</source>
        <translation>标准正态变量变换：使每条光谱的均值为 0、标准差为 1。</translation>
    </message>
    <message>
        <source>Standards</source>
        <translation>标准样品</translation>
    </message>
    <message>
        <source>Stop and keep the links</source>
        <translation>停止并保留链接</translation>
    </message>
    <message>
        <source>Stored as a ruling by {who}.</source>
        <translation>已保存为 {who} 的裁定。</translation>
    </message>
    <message>
        <source>Strictness, grades</source>
        <translation>严格度（级）</translation>
    </message>
    <message>
        <source>Subtracts a polynomial baseline.</source>
        <translation>扣除多项式基线。</translation>
    </message>
    <message>
        <source>Sweet</source>
        <translation>高糖</translation>
    </message>
    <message>
        <source>Take it from a folder…</source>
        <translation>从文件夹获取…</translation>
    </message>
    <message>
        <source>Take the grades from {file}</source>
        <translation>从 {file} 获取等级</translation>
    </message>
    <message>
        <source>Tell the panel leader that this may not be saved. {code}: {answer}</source>
        <translation>请告知小组组长，此答案可能未保存。{code}：{answer}</translation>
    </message>
    <message>
        <source>Thank you. You can close this page.</source>
        <translation>谢谢。您可以关闭此页面。</translation>
    </message>
    <message>
        <source>That answer could not be read, and was not taken.</source>
        <translation>无法读取该答案，未予记录。</translation>
    </message>
    <message>
        <source>That is not your current sample, so nothing was changed.</source>
        <translation>这不是您当前的样品，未作任何更改。</translation>
    </message>
    <message>
        <source>The RMSE is {rmse}, and the 95% intervals cover {coverage}.</source>
        <translation>RMSE 为 {rmse}，95% 区间的覆盖率为 {coverage}。</translation>
    </message>
    <message>
        <source>The address has changed, so hand out the links again.</source>
        <translation>地址已变更，请重新分发链接。</translation>
    </message>
    <message>
        <source>The anchor “{label}” does not fit in the range of the scores.</source>
        <translation>锚点“{label}”不在评分范围内。</translation>
    </message>
    <message>
        <source>The axis of the spectrum is reversed.</source>
        <translation>光谱轴方向相反。</translation>
    </message>
    <message>
        <source>The axis of {file} does not rise or fall steadily, so it is no spectrum.</source>
        <translation>{file} 的横轴不是单调递增或递减的，因此不是光谱。</translation>
    </message>
    <message>
        <source>The booths are not open.</source>
        <translation>评价间未开放。</translation>
    </message>
    <message>
        <source>The booths are open at {origin}. Press Ctrl+C to stop.</source>
        <translation>评价间已在 {origin} 开放。按 Ctrl+C 停止。</translation>
    </message>
    <message>
        <source>The booths are paused.</source>
        <translation>评价间已暂停。</translation>
    </message>
    <message>
        <source>The booths of “{round}” are already open in another window or command.</source>
        <translation>“{round}”的评价间已在另一个窗口或命令中开放。</translation>
    </message>
    <message>
        <source>The booths of “{round}” are open.</source>
        <translation>“{round}”的评价间已开放。</translation>
    </message>
    <message>
        <source>The camera does not keep the stored exposure and white balance. Lock them again.</source>
        <translation>相机未保持已存的曝光和白平衡。请重新锁定。</translation>
    </message>
    <message>
        <source>The camera gives no usable frames. {cause}</source>
        <translation>相机未提供可用的画面。{cause}</translation>
    </message>
    <message>
        <source>The camera is frozen: it sends no new frames.</source>
        <translation>相机画面冻结：没有发送新的帧。</translation>
    </message>
    <message>
        <source>The camera is not connected.</source>
        <translation>相机未连接。</translation>
    </message>
    <message>
        <source>The camera sends no frames.</source>
        <translation>相机未发送帧。</translation>
    </message>
    <message>
        <source>The camera was unplugged. Check the cable, then connect again.</source>
        <translation>相机已被拔出。请检查线缆后重新连接。</translation>
    </message>
    <message>
        <source>The camera&apos;s calibration is cleared.</source>
        <translation>已清除相机的校准。</translation>
    </message>
    <message>
        <source>The certificate {file} has expired.</source>
        <translation>证书 {file} 已过期。</translation>
    </message>
    <message>
        <source>The channel “{channel}”</source>
        <translation>通道“{channel}”</translation>
    </message>
    <message>
        <source>The code under which the sample was served.</source>
        <translation>呈送样品时使用的编码。</translation>
    </message>
    <message>
        <source>The columns {first} to {last} are a spectrum</source>
        <translation>{first} 至 {last} 列是一条光谱</translation>
    </message>
    <message>
        <source>The connection is encrypted with your certificate.</source>
        <translation>连接使用您的证书加密。</translation>
    </message>
    <message>
        <source>The connection is encrypted. Each browser asks once whether to trust this computer.</source>
        <translation>连接已加密。每个浏览器会询问一次是否信任本机。</translation>
    </message>
    <message>
        <source>The copy of the backbone {name} was damaged.</source>
        <translation>骨干网络 {name} 的副本已损坏。</translation>
    </message>
    <message>
        <source>The correction needs at least {least} standards with a reference value, but there are {count}.</source>
        <translation>校正至少需要 {least} 个带参考值的标准样品，但只有 {count} 个。</translation>
    </message>
    <message>
        <source>The correlation with the other experts&apos; sample means.</source>
        <translation>与其他专家所给样品均值的相关系数。</translation>
    </message>
    <message>
        <source>The design has gaps: means are adjusted for which experts scored each sample.</source>
        <translation>设计存在缺失：均值已按各样品的评分专家作了调整。</translation>
    </message>
    <message>
        <source>The earlier pictures had another exposure or white balance, and no flat field makes up for it. Undo the change, or capture all pictures again in a new project.</source>
        <translation>之前的图片使用了不同的曝光或白平衡，且没有平场校正加以补偿。请撤销更改，或在新项目中重新采集所有图片。</translation>
    </message>
    <message>
        <source>The earlier pictures were calibrated for {step}. Calibrate that first.</source>
        <translation>之前的图片做过{step}校准。请先完成该项校准。</translation>
    </message>
    <message>
        <source>The earlier pictures were not calibrated for {step}, so new ones would not compare. Clear the calibration, or capture all pictures again in a new project.</source>
        <translation>之前的图片未做{step}校准，新图片将无法与之比较。请清除校准，或在新项目中重新采集所有图片。</translation>
    </message>
    <message>
        <source>The edges were moved after training.</source>
        <translation>分界点在训练后已被调整。</translation>
    </message>
    <message>
        <source>The embedding was made with the backbone {digest}, which this version of GradeStudio does not have.</source>
        <translation>该嵌入由骨干网络 {digest} 生成，此版本的 GradeStudio 没有该网络。</translation>
    </message>
    <message>
        <source>The expert&apos;s remark on this serving.</source>
        <translation>专家对这份呈样的备注。</translation>
    </message>
    <message>
        <source>The experts&apos; mean or median.</source>
        <translation>专家评分的均值或中位数。</translation>
    </message>
    <message>
        <source>The first day, {since}, is after the last, {until}.</source>
        <translation>起始日期 {since} 晚于截止日期 {until}。</translation>
    </message>
    <message>
        <source>The frame is blurred. Check the focus.</source>
        <translation>画面模糊。请检查对焦。</translation>
    </message>
    <message>
        <source>The frame is brighter than the earlier pictures. Check the light.</source>
        <translation>画面比之前的图片更亮。请检查光照。</translation>
    </message>
    <message>
        <source>The frame is stale: none came within {time} ms of the trigger.</source>
        <translation>帧已过时：触发时刻的 {time} ms 内没有收到帧。</translation>
    </message>
    <message>
        <source>The frame is too dark. Check the light.</source>
        <translation>画面过暗。请检查光照。</translation>
    </message>
    <message>
        <source>The frames are {actual} pixels, but the calibration or the earlier pictures have {expected}.</source>
        <translation>帧尺寸为 {actual} 像素，但校准时或之前的图片为 {expected}。</translation>
    </message>
    <message>
        <source>The gauge on input {number} sends invalid data.</source>
        <translation>输入端口 {number} 上的量具发送的数据无效。</translation>
    </message>
    <message>
        <source>The gauge on input {number} sends no data. Check its cable and power.</source>
        <translation>输入端口 {number} 上的量具未发送数据。请检查其线缆和电源。</translation>
    </message>
    <message>
        <source>The grade “{grade}” is missing from the order.</source>
        <translation>顺序中缺少等级“{grade}”。</translation>
    </message>
    <message>
        <source>The grades come from {names} in {file}.</source>
        <translation>等级取自 {file} 中的 {names}。</translation>
    </message>
    <message numerus="yes">
        <source>The import was cancelled, and what was done is kept. Import the folder again to add {n} more files.</source>
        <translation>
            <numerusform>导入已取消，已完成的部分已保留。再次导入该文件夹可添加其余 {n} 个文件。</numerusform>
        </translation>
    </message>
    <message>
        <source>The last piece is still under the camera.</source>
        <translation>上一件物料仍在相机下。</translation>
    </message>
    <message>
        <source>The limits were proved on the first instrument only, so the corrected model has none.</source>
        <translation>限值仅在第一台仪器上得到证实，因此校正后的模型没有限值。</translation>
    </message>
    <message>
        <source>The list of edges of {name}</source>
        <translation>{name} 的分界点列表</translation>
    </message>
    <message>
        <source>The locked test lot is not used again, so the model is cross-validated.</source>
        <translation>锁定的测试批次不会再次使用，因此对模型进行交叉验证。</translation>
    </message>
    <message>
        <source>The mask was changed in the meantime. Measure the pictures again.</source>
        <translation>掩膜在此期间已被更改。请重新测量图片。</translation>
    </message>
    <message>
        <source>The mean of panel {first} less that of panel {second}.</source>
        <translation>小组 {first} 的均值减去小组 {second} 的均值。</translation>
    </message>
    <message>
        <source>The mean of the score minus the reference.</source>
        <translation>评分与参考值之差的均值。</translation>
    </message>
    <message>
        <source>The model grades pictures, so it needs a camera.</source>
        <translation>该模型为图片评级，因此需要相机。</translation>
    </message>
    <message>
        <source>The model has no picture features, so it cannot use a camera.</source>
        <translation>该模型没有图片特征，因此无法使用相机。</translation>
    </message>
    <message>
        <source>The model is too slow for this sorter: it needs {time} ms here, and the deadline is {deadline} ms.</source>
        <translation>该模型对此分选机而言太慢：在本机上需要 {time} ms，而时限为 {deadline} ms。</translation>
    </message>
    <message>
        <source>The model learned from objects cut from trays, so it cannot sort whole frames.</source>
        <translation>该模型是用从托盘中分割出的物料训练的，因此无法按整帧画面分选。</translation>
    </message>
    <message>
        <source>The model needs the spectrum “{name}” with “{feature}”, and the sorter&apos;s channels are {channels}.</source>
        <translation>模型需要含“{feature}”的光谱“{name}”，而分选机的通道为 {channels}。</translation>
    </message>
    <message>
        <source>The model needs {names}, which a camera does not measure. Train one on the picture features alone.</source>
        <translation>模型需要 {names}，但相机无法测量。请仅用图片特征训练模型。</translation>
    </message>
    <message>
        <source>The model was tuned by hand, so its figures may be optimistic.</source>
        <translation>该模型经过手动调优，因此其指标可能偏乐观。</translation>
    </message>
    <message>
        <source>The most important channel is at {position}. A VIP above 1 is above average.</source>
        <translation>最重要的通道位于 {position}。VIP 大于 1 表示高于平均水平。</translation>
    </message>
    <message>
        <source>The network&apos;s address</source>
        <translation>该网络的地址</translation>
    </message>
    <message>
        <source>The next sample appears when the time is up.</source>
        <translation>计时结束后将显示下一个样品。</translation>
    </message>
    <message>
        <source>The number of hidden servings cannot be negative.</source>
        <translation>隐藏呈样的数量不能为负数。</translation>
    </message>
    <message>
        <source>The number of trials must lie between 1 and {limit}.</source>
        <translation>试次数必须在 1 至 {limit} 之间。</translation>
    </message>
    <message>
        <source>The numbers under {column} are ambiguous. Which decimal mark does the table use?</source>
        <translation>{column} 列中的数字有歧义。表格使用哪种小数点符号？</translation>
    </message>
    <message>
        <source>The offset from the panel&apos;s mean.</source>
        <translation>相对于小组均值的偏移。</translation>
    </message>
    <message>
        <source>The panel leader has closed this round.</source>
        <translation>小组组长已结束本轮。</translation>
    </message>
    <message>
        <source>The panel leader has paused the round.</source>
        <translation>小组组长已暂停本轮。</translation>
    </message>
    <message>
        <source>The panel leader has paused the round. It resumes here by itself.</source>
        <translation>小组组长已暂停本轮。恢复后此页面会自动继续。</translation>
    </message>
    <message>
        <source>The panel that the expert belongs to.</source>
        <translation>专家所属的小组。</translation>
    </message>
    <message>
        <source>The panels {first} and {second} share fewer than two samples.</source>
        <translation>小组 {first} 和 {second} 的共同样品少于两个。</translation>
    </message>
    <message>
        <source>The picture</source>
        <translation>图片</translation>
    </message>
    <message>
        <source>The picture could not be loaded. Trying again…</source>
        <translation>无法加载图片。正在重试…</translation>
    </message>
    <message>
        <source>The pictures are imported, but not all are embedded.</source>
        <translation>图片已导入，但部分图片尚未计算嵌入。</translation>
    </message>
    <message>
        <source>The piece is sharp and well lit.</source>
        <translation>物料成像清晰，光照良好。</translation>
    </message>
    <message>
        <source>The port must lie between 0 and {limit}.</source>
        <translation>端口必须在 0 至 {limit} 之间。</translation>
    </message>
    <message>
        <source>The predicted values of the standards do not follow their reference values. Check the reference column, and use standards that span the model&apos;s range.</source>
        <translation>标准样品的预测值不随参考值变化。请检查参考值列，并使用能覆盖模型范围的标准样品。</translation>
    </message>
    <message>
        <source>The preprocessed spectra do not vary with the grades.</source>
        <translation>预处理后的光谱不随等级变化。</translation>
    </message>
    <message>
        <source>The project already has a sample “{id}”. Rename the photo.</source>
        <translation>项目中已有样品“{id}”。请重命名照片。</translation>
    </message>
    <message>
        <source>The project has no pictures to embed.</source>
        <translation>项目中没有可计算嵌入的图片。</translation>
    </message>
    <message>
        <source>The project has no runs. Train a classifier in the window first.</source>
        <translation>项目中没有运行记录。请先在程序窗口中训练分类器。</translation>
    </message>
    <message>
        <source>The regions behind the grade that the newest model gives this picture.</source>
        <translation>最新模型预测此图片等级时所依据的区域。</translation>
    </message>
    <message>
        <source>The request is too large.</source>
        <translation>请求过大。</translation>
    </message>
    <message>
        <source>The rinse time must lie between 0 and {limit} seconds.</source>
        <translation>漱口时间必须在 0 至 {limit} 秒之间。</translation>
    </message>
    <message>
        <source>The root mean squared error of the predicted score. Only score models have one.</source>
        <translation>预测评分的均方根误差。仅评分模型有此项。</translation>
    </message>
    <message>
        <source>The round is closed, and its links have expired.</source>
        <translation>本轮已结束，其链接已失效。</translation>
    </message>
    <message>
        <source>The round or session in which the vote was given.</source>
        <translation>投票所在的轮次或场次。</translation>
    </message>
    <message>
        <source>The same answer to every sample would pass this test of {name}. Choose samples whose references differ more, or raise the pass mark.</source>
        <translation>对所有样品给出相同答案也能通过此次 {name} 考核。请选择参考值差异更大的样品，或提高合格线。</translation>
    </message>
    <message>
        <source>The samples cannot be tested: that takes two experts who scored the same two samples.</source>
        <translation>无法检验样品：需要两位专家对相同的两个样品评分。</translation>
    </message>
    <message>
        <source>The samples differ on {count} of {total} attributes, most on {names}.</source>
        <translation>样品在 {total} 个属性中的 {count} 个上有差异，差异最大的是 {names}。</translation>
    </message>
    <message>
        <source>The samples do not differ significantly on any attribute.</source>
        <translation>样品在所有属性上均无显著差异。</translation>
    </message>
    <message>
        <source>The samples do not differ significantly on {name} ({test}).</source>
        <translation>样品在 {name} 上无显著差异（{test}）。</translation>
    </message>
    <message>
        <source>The score {score} has two anchors.</source>
        <translation>分数 {score} 有两个锚点。</translation>
    </message>
    <message>
        <source>The scores of “{name}” must be finite numbers.</source>
        <translation>“{name}”的评分必须是有限数值。</translation>
    </message>
    <message>
        <source>The search chooses among {count} bands of {width} channels.</source>
        <translation>搜索将在 {count} 个波段中选择，每个波段含 {width} 个通道。</translation>
    </message>
    <message>
        <source>The simulated spectrometer has no --watercore.</source>
        <translation>模拟光谱仪不支持 --watercore。</translation>
    </message>
    <message>
        <source>The slope on the panel&apos;s means. Above 1, the expert spreads the samples more than the panel.</source>
        <translation>对小组均值回归的斜率。大于 1 表示该专家给出的样品间差距大于小组。</translation>
    </message>
    <message>
        <source>The slope would be {slope}, so the reference values seem to have another unit than the model&apos;s, such as fractions for percentages.</source>
        <translation>斜率将为 {slope}，参考值的单位似乎与模型不同，例如用小数代替了百分数。</translation>
    </message>
    <message>
        <source>The sorter declares an invalid axis for the spectrum “{name}”.</source>
        <translation>分选机为光谱“{name}”声明的光谱轴无效。</translation>
    </message>
    <message>
        <source>The spectra of {file} are inverted, or far stronger or weaker, compared with the project&apos;s. Export them in the same unit: absorbance or transmittance, percent or fraction.</source>
        <translation>与项目中的光谱相比，{file} 的光谱方向相反，或强度相差悬殊。请以相同单位导出：吸光度或透射率，百分数或小数。</translation>
    </message>
    <message>
        <source>The spectrum is far from the training spectra: T² is above its limit.</source>
        <translation>光谱远离训练光谱：T² 超出限值。</translation>
    </message>
    <message>
        <source>The spectrum is flat, or in another unit: it varies far too little.</source>
        <translation>光谱平直或单位不同：变化幅度过小。</translation>
    </message>
    <message>
        <source>The spectrum is saturated: many channels equal its maximum.</source>
        <translation>光谱已饱和：许多通道等于其最大值。</translation>
    </message>
    <message>
        <source>The spectrum is shifted along its axis.</source>
        <translation>光谱沿轴发生了偏移。</translation>
    </message>
    <message>
        <source>The spectrum of {channel} is flat.</source>
        <translation>{channel} 的光谱平直。</translation>
    </message>
    <message>
        <source>The spectrum varies far too much. It may be in another unit.</source>
        <translation>光谱变化幅度过大，单位可能不同。</translation>
    </message>
    <message>
        <source>The spectrum&apos;s shape is unlike the training spectra: Q is above its limit.</source>
        <translation>光谱形状与训练光谱不符：Q 超出限值。</translation>
    </message>
    <message>
        <source>The standard deviation of an expert&apos;s scores for one sample, in points.</source>
        <translation>一位专家对同一样品所给评分的标准差，以分计。</translation>
    </message>
    <message>
        <source>The standard “{id}” cannot be used. {reason}</source>
        <translation>无法使用标准样品“{id}”。{reason}</translation>
    </message>
    <message>
        <source>The standards need one numeric column “{name}”.</source>
        <translation>标准样品需要一个数值列“{name}”。</translation>
    </message>
    <message>
        <source>The step “{step}” leaves no channel: the spectrum runs from {low} to {high}.</source>
        <translation>步骤“{step}”之后不剩任何通道：光谱范围为 {low} 至 {high}。</translation>
    </message>
    <message>
        <source>The step “{step}” needs at least {minimum} channels, but the spectrum has {count}.</source>
        <translation>步骤“{step}”至少需要 {minimum} 个通道，但光谱只有 {count} 个。</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>表格</translation>
    </message>
    <message>
        <source>The tolerance must be less than half of the score range.</source>
        <translation>允差必须小于评分范围的一半。</translation>
    </message>
    <message>
        <source>The variance of the replicates, shaded where it exceeds the panel&apos;s.</source>
        <translation>重复评分的方差，超过小组水平时着色。</translation>
    </message>
    <message>
        <source>The video {file} has ended.</source>
        <translation>视频 {file} 已结束。</translation>
    </message>
    <message>
        <source>The votes back several grades equally. The worst, or the last on the scale, is taken.</source>
        <translation>多个等级得票相同。取其中最差的，或在标度上排在最后的。</translation>
    </message>
    <message>
        <source>The white card is overexposed. Lower the exposure or the light.</source>
        <translation>白卡过曝。请降低曝光或光照。</translation>
    </message>
    <message>
        <source>The white card is too dark. Raise the exposure or the light.</source>
        <translation>白卡过暗。请提高曝光或光照。</translation>
    </message>
    <message>
        <source>The white card must fill the view, with nothing on it.</source>
        <translation>白卡必须充满视野，且上面不能有任何物体。</translation>
    </message>
    <message>
        <source>The width of the piece&apos;s edges, against its size.</source>
        <translation>物料边缘宽度与其尺寸之比。</translation>
    </message>
    <message>
        <source>The window and the command “panel” list the means of all samples.</source>
        <translation>程序窗口和“panel”命令会列出所有样品的均值。</translation>
    </message>
    <message>
        <source>There are no objects.</source>
        <translation>没有物料。</translation>
    </message>
    <message>
        <source>There are too few spectra or channels for T² and Q.</source>
        <translation>光谱或通道太少，无法计算 T² 和 Q。</translation>
    </message>
    <message>
        <source>There is no expert “{name}”. The project has: {names}.</source>
        <translation>没有名为“{name}”的专家。项目中有：{names}。</translation>
    </message>
    <message>
        <source>There is no feature “{name}”. The features are {names}.</source>
        <translation>没有名为“{name}”的特征。现有特征：{names}。</translation>
    </message>
    <message>
        <source>There is no panel “{name}”. The project has: {names}.</source>
        <translation>没有名为“{name}”的小组。项目中有：{names}。</translation>
    </message>
    <message>
        <source>There is no piece under the camera.</source>
        <translation>相机下没有物料。</translation>
    </message>
    <message>
        <source>There is no round “{name}”. Plan one with plan-round.</source>
        <translation>没有名为“{name}”的轮次。请用 plan-round 安排轮次。</translation>
    </message>
    <message>
        <source>There is no round “{name}”. The project has: {names}.</source>
        <translation>没有名为“{name}”的轮次。项目中有：{names}。</translation>
    </message>
    <message>
        <source>There is no run {id}. The runs are {ids}.</source>
        <translation>没有编号为 {id} 的运行。现有运行：{ids}。</translation>
    </message>
    <message>
        <source>There is no sample “{id}”.</source>
        <translation>没有样品“{id}”。</translation>
    </message>
    <message>
        <source>There is no such page.</source>
        <translation>页面不存在。</translation>
    </message>
    <message>
        <source>There is no video file {file}. These are read: {types}.</source>
        <translation>没有视频文件 {file}。支持的格式：{types}。</translation>
    </message>
    <message>
        <source>These components hold {share} of the spectra&apos;s variance.</source>
        <translation>这些主成分解释了光谱方差的 {share}。</translation>
    </message>
    <message>
        <source>These count for the consensus. The figures on the experts rest on the blind votes alone.</source>
        <translation>这些结果计入共识。专家的各项指标仅基于盲评投票。</translation>
    </message>
    <message>
        <source>These experts have seen all of these pictures in practice. A test needs others.</source>
        <translation>这些专家已在练习中见过所有这些图片。考核需要其他图片。</translation>
    </message>
    <message>
        <source>They cut the score into grades. A score on an edge gets the better grade.</source>
        <translation>分界点将评分划分为等级。恰在分界点上的分数归入较好的等级。</translation>
    </message>
    <message>
        <source>They disagree about the samples on {names}.</source>
        <translation>两个小组在 {names} 上对样品存在分歧。</translation>
    </message>
    <message>
        <source>They disagree significantly about the samples on no attribute.</source>
        <translation>两个小组在所有属性上对样品均无显著分歧。</translation>
    </message>
    <message>
        <source>This booth is open on another device.</source>
        <translation>此评价间已在另一台设备上打开。</translation>
    </message>
    <message>
        <source>This camera can lock neither its exposure nor its white balance.</source>
        <translation>此相机无法锁定曝光和白平衡。</translation>
    </message>
    <message>
        <source>This camera is simulated.</source>
        <translation>此相机为模拟相机。</translation>
    </message>
    <message>
        <source>This computer only</source>
        <translation>仅限本机</translation>
    </message>
    <message>
        <source>This link is not valid</source>
        <translation>此链接无效</translation>
    </message>
    <message>
        <source>This link is not valid. Ask the panel leader for a new one.</source>
        <translation>此链接无效。请向小组组长索取新链接。</translation>
    </message>
    <message>
        <source>This link is open on another device</source>
        <translation>此链接已在另一台设备上打开</translation>
    </message>
    <message>
        <source>This link is revoked.</source>
        <translation>此链接已撤销。</translation>
    </message>
    <message>
        <source>This model predicts grades, not values.</source>
        <translation>此模型预测等级，不预测数值。</translation>
    </message>
    <message>
        <source>This project&apos;s samples are cut from photos of trays. Import new trays as photos.</source>
        <translation>本项目的样品是从托盘照片中分割出来的。请以照片形式导入新托盘。</translation>
    </message>
    <message>
        <source>This round is closed</source>
        <translation>本轮已结束</translation>
    </message>
    <message>
        <source>This ruling counts for the consensus. The expert&apos;s own figures keep the blind vote.</source>
        <translation>此裁定计入共识。该专家自身的指标仍使用盲评投票。</translation>
    </message>
    <message>
        <source>This study compares the grades that the scores are cut into, not the scores themselves.</source>
        <translation>本研究比较的是由评分划分出的等级，而非评分本身。</translation>
    </message>
    <message>
        <source>This table needs a spectrum, and the features include none.</source>
        <translation>此表需要光谱，但特征中没有光谱。</translation>
    </message>
    <message>
        <source>Time of the vote</source>
        <translation>投票时间</translation>
    </message>
    <message>
        <source>To</source>
        <translation>至</translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation>允差</translation>
    </message>
    <message>
        <source>Too fast. That key was not taken.</source>
        <translation>操作过快，该按键未予记录。</translation>
    </message>
    <message>
        <source>Too many channels of the spectrum are missing.</source>
        <translation>光谱缺失的通道过多。</translation>
    </message>
    <message>
        <source>Too many requests. Wait a moment.</source>
        <translation>请求过多，请稍候。</translation>
    </message>
    <message>
        <source>Train a model on pictures, or open a model file.</source>
        <translation>请用图片训练模型，或打开模型文件。</translation>
    </message>
    <message>
        <source>Train, with the highest scores as best</source>
        <translation>训练（高分好）</translation>
    </message>
    <message>
        <source>Train, with the lowest scores as best</source>
        <translation>训练（低分好）</translation>
    </message>
    <message>
        <source>Training needs more than one sample, and at least two different scores.</source>
        <translation>训练需要不止一个样品，且至少有两个不同的评分。</translation>
    </message>
    <message>
        <source>Training still uses all votes.</source>
        <translation>训练仍使用全部投票。</translation>
    </message>
    <message>
        <source>Trays: grade each object</source>
        <translation>托盘：为每件物料评级</translation>
    </message>
    <message>
        <source>Trays: one sample for each object</source>
        <translation>托盘：每件物料一个样品</translation>
    </message>
    <message>
        <source>Treat as a spectrum</source>
        <translation>视为光谱</translation>
    </message>
    <message>
        <source>Treat as separate features</source>
        <translation>视为独立特征</translation>
    </message>
    <message>
        <source>Trends</source>
        <translation>趋势</translation>
    </message>
    <message>
        <source>Trends need two or more rounds or days, with shared samples, repeats or reference grades.</source>
        <translation>趋势分析需要至少两个轮次或两天的数据，且有共同样品、重复样或参考等级。</translation>
    </message>
    <message>
        <source>Trial {number}</source>
        <translation>试次 {number}</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>试次数</translation>
    </message>
    <message>
        <source>Tucker-1</source>
        <translation>Tucker-1</translation>
    </message>
    <message>
        <source>Tucker-1 correlation loadings. Experts who agree lie together near the outer circle; inside the inner one, less than half of their variance is explained.</source>
        <translation>Tucker-1 相关载荷。意见一致的专家聚集在外圆附近；位于内圆以内的专家，其方差被解释的部分不足一半。</translation>
    </message>
    <message>
        <source>Tucker-1 plot</source>
        <translation>Tucker-1 图</translation>
    </message>
    <message>
        <source>Two panels</source>
        <translation>两个小组</translation>
    </message>
    <message>
        <source>Type</source>
        <translation>类型</translation>
    </message>
    <message>
        <source>Type II sums of squares. Samples and experts are tested against their interaction, and the interaction against the replicates. The mixed assessor model splits the interaction into scaling and disagreement.</source>
        <translation>II 型平方和。样品和专家效应以两者的交互作用为误差项检验，交互作用以重复为误差项检验。混合评价员模型将交互作用分解为缩放和分歧。</translation>
    </message>
    <message>
        <source>Type the diameter of the disc.</source>
        <translation>请输入圆片的直径。</translation>
    </message>
    <message>
        <source>T²</source>
        <translation>T²</translation>
    </message>
    <message>
        <source>T² and Q</source>
        <translation>T² 与 Q</translation>
    </message>
    <message>
        <source>Uncorrected</source>
        <translation>校正前</translation>
    </message>
    <message>
        <source>Unit of the axis</source>
        <translation>光谱轴单位</translation>
    </message>
    <message>
        <source>Unknown</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Unplugging the camera</source>
        <translation>拔出相机</translation>
    </message>
    <message>
        <source>Until today</source>
        <translation>至今</translation>
    </message>
    <message>
        <source>Until {date}</source>
        <translation>截至 {date}</translation>
    </message>
    <message>
        <source>Unweighted, over all trials: Cohen&apos;s against the reference, and otherwise Fleiss&apos;s.</source>
        <translation>不加权，计入所有试次：对照参考值时用 Cohen kappa，否则用 Fleiss kappa。</translation>
    </message>
    <message>
        <source>Upper limit</source>
        <translation>上限</translation>
    </message>
    <message>
        <source>Use a camera</source>
        <translation>使用相机</translation>
    </message>
    <message>
        <source>Use all votes</source>
        <translation>使用全部投票</translation>
    </message>
    <message>
        <source>Use for all scores of this range</source>
        <translation>用于此范围的所有评分</translation>
    </message>
    <message>
        <source>Use for training</source>
        <translation>用于训练</translation>
    </message>
    <message>
        <source>Use of the scale (scaling)</source>
        <translation>标度使用（缩放）</translation>
    </message>
    <message>
        <source>Use only one of --grades, --labels and --no-labels.</source>
        <translation>--grades、--labels 和 --no-labels 只能使用其中一个。</translation>
    </message>
    <message>
        <source>VIP</source>
        <translation>VIP</translation>
    </message>
    <message>
        <source>Valid for, days</source>
        <translation>有效期（天）</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Values are ranks; the best grade has 1.</source>
        <translation>数值为等级序号，最好的等级为 1。</translation>
    </message>
    <message>
        <source>Video</source>
        <translation>视频</translation>
    </message>
    <message>
        <source>Video file…</source>
        <translation>视频文件…</translation>
    </message>
    <message>
        <source>Votes recorded</source>
        <translation>投票记录日期</translation>
    </message>
    <message>
        <source>Wavelength</source>
        <translation>波长</translation>
    </message>
    <message>
        <source>Wavenumber</source>
        <translation>波数</translation>
    </message>
    <message>
        <source>When in the session the sample was served: 1, 2, 3.</source>
        <translation>样品在该场次中的呈送次序：1、2、3。</translation>
    </message>
    <message>
        <source>When the vote was given, as 2026-03-31 or 2026-03-31 14:05.</source>
        <translation>投票的时间，如 2026-03-31 或 2026-03-31 14:05。</translation>
    </message>
    <message>
        <source>Whether the experts tell the rare grades apart shows only with more samples of them.</source>
        <translation>需要更多稀有等级的样品，才能看出专家能否区分这些等级。</translation>
    </message>
    <message>
        <source>Which samples differ on what</source>
        <translation>哪些样品在哪些属性上有差异</translation>
    </message>
    <message>
        <source>White balance is locked; this camera cannot lock its exposure.</source>
        <translation>白平衡已锁定；此相机无法锁定曝光。</translation>
    </message>
    <message>
        <source>Whoever has this link grades as this expert.</source>
        <translation>任何持有此链接的人都能以该专家的身份评级。</translation>
    </message>
    <message>
        <source>Whole picture</source>
        <translation>整张图片</translation>
    </message>
    <message>
        <source>Wilson&apos;s, with each sample counted once however often it was served.</source>
        <translation>Wilson 区间；每个样品无论呈送几次都只计一次。</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>窗口</translation>
    </message>
    <message>
        <source>With a finding</source>
        <translation>发现问题</translation>
    </message>
    <message>
        <source>With the other experts.</source>
        <translation>与其他专家的相关性。</translation>
    </message>
    <message>
        <source>Withdraw the vote of {expert}.</source>
        <translation>撤回 {expert} 的投票。</translation>
    </message>
    <message>
        <source>Within appraisers</source>
        <translation>评价人自身</translation>
    </message>
    <message>
        <source>Within tolerance: you said {answer}, the reference is {reference}.</source>
        <translation>在允差内：您的答案是 {answer}，参考值是 {reference}。</translation>
    </message>
    <message>
        <source>Without encryption, others on this network can read the links and the answers.</source>
        <translation>不加密时，此网络中的其他人可以读取链接和答案。</translation>
    </message>
    <message>
        <source>Write each anchor as “score = label”, not “{text}”.</source>
        <translation>请将每个锚点写成“分数 = 标签”，而不是“{text}”。</translation>
    </message>
    <message>
        <source>Write the step “{step}” as {syntax}.</source>
        <translation>请将步骤“{step}”写成 {syntax}。</translation>
    </message>
    <message>
        <source>Wrong votes</source>
        <translation>判错的投票</translation>
    </message>
    <message>
        <source>You have answered {code}, and it can no longer be changed.</source>
        <translation>您已对 {code} 作答，无法再更改。</translation>
    </message>
    <message>
        <source>You have finished</source>
        <translation>您已完成</translation>
    </message>
    <message>
        <source>You said {answer}, but the reference is {reference}.</source>
        <translation>您的答案是 {answer}，但参考值是 {reference}。</translation>
    </message>
    <message>
        <source>Your answer is kept on this device.</source>
        <translation>您的答案已暂存在此设备上。</translation>
    </message>
    <message>
        <source>Zoom</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>colour</source>
        <translation>颜色</translation>
    </message>
    <message>
        <source>df</source>
        <translation>自由度</translation>
    </message>
    <message>
        <source>expert {number}</source>
        <translation>专家 {number}</translation>
    </message>
    <message>
        <source>flat field</source>
        <translation>平场</translation>
    </message>
    <message>
        <source>it has {count} points, but ##NPOINTS is {expected}</source>
        <translation>它有 {count} 个点，但 ##NPOINTS 为 {expected}</translation>
    </message>
    <message>
        <source>it is shorter than its header states</source>
        <translation>其长度小于文件头声明的长度</translation>
    </message>
    <message>
        <source>scale</source>
        <translation>尺度</translation>
    </message>
    <message>
        <source>the Y check fails in the line {line}</source>
        <translation>行 {line} 的 Y 值校验失败</translation>
    </message>
    <message>
        <source>the line {line} is not a point of the spectrum</source>
        <translation>行 {line} 不是光谱的数据点</translation>
    </message>
    <message>
        <source>the model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>the project</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>write NAME=VALUE, not {text}</source>
        <translation>请按 NAME=VALUE 的格式输入，而不是 {text}</translation>
    </message>
    <message>
        <source>write numbers such as 10,20.5,30, not {text}</source>
        <translation>请按 10,20.5,30 的格式输入数字，而不是 {text}</translation>
    </message>
    <message>
        <source>{attribute} corrected</source>
        <translation>{attribute} 校正版</translation>
    </message>
    <message>
        <source>{attribute}, panel {panel}</source>
        <translation>{attribute}，小组 {panel}</translation>
    </message>
    <message>
        <source>{cause} Add --camera.</source>
        <translation>{cause}请添加 --camera。</translation>
    </message>
    <message>
        <source>{column} is a note, not a feature: it looks like another laboratory value, which new spectra will lack.</source>
        <translation>{column} 作为备注而非特征：它像是另一项实验室测定值，新光谱不会带有该值。</translation>
    </message>
    <message>
        <source>{count} of {total} values</source>
        <translation>{count} / {total} 个值</translation>
    </message>
    <message>
        <source>{expert} on {attributes} ({reason})</source>
        <translation>{expert} 的 {attributes}（{reason}）</translation>
    </message>
    <message>
        <source>{expert}, no. {position}</source>
        <translation>{expert}，第 {position} 份</translation>
    </message>
    <message>
        <source>{file} cannot be read as a video.</source>
        <translation>无法将 {file} 作为视频读取。</translation>
    </message>
    <message>
        <source>{file} exists already. Choose another folder.</source>
        <translation>{file} 已存在。请选择其他文件夹。</translation>
    </message>
    <message>
        <source>{file} has no spectrum: no series of numeric columns has numbered names.</source>
        <translation>{file} 中没有光谱：没有一组数值列以数字编号命名。</translation>
    </message>
    <message>
        <source>{file} has {count} columns of numbers. Each file of a folder needs two: the axis and one spectrum.</source>
        <translation>{file} 有 {count} 列数字。文件夹中的每个文件须为两列：光谱轴和一条光谱。</translation>
    </message>
    <message>
        <source>{file} holds no spectrum as XYDATA or XYPOINTS.</source>
        <translation>{file} 中没有 XYDATA 或 XYPOINTS 形式的光谱。</translation>
    </message>
    <message>
        <source>{file} holds no spectrum.</source>
        <translation>{file} 中没有光谱。</translation>
    </message>
    <message>
        <source>{file} is a folder that holds neither spectra nor pictures.</source>
        <translation>文件夹 {file} 中既没有光谱也没有图片。</translation>
    </message>
    <message>
        <source>{file} is closed.</source>
        <translation>{file} 已关闭。</translation>
    </message>
    <message>
        <source>{file} is damaged: {cause}.</source>
        <translation>{file} 已损坏：{cause}。</translation>
    </message>
    <message>
        <source>{file} is in {unit}, but {other_file} is in {other_unit}. Export all spectra in one unit.</source>
        <translation>{file} 的单位是 {unit}，而 {other_file} 的单位是 {other_unit}。请以同一单位导出所有光谱。</translation>
    </message>
    <message>
        <source>{file} is not a GRAMS SPC file. Export it as JCAMP-DX or text.</source>
        <translation>{file} 不是 GRAMS SPC 文件。请将其导出为 JCAMP-DX 或文本。</translation>
    </message>
    <message>
        <source>{file} is not the backbone {name}: its SHA-256 starts with {actual}, not {expected}.</source>
        <translation>{file} 不是骨干网络 {name}：其 SHA-256 以 {actual} 开头，而非 {expected}。</translation>
    </message>
    <message>
        <source>{file} is not used for grades: {cause}</source>
        <translation>未从 {file} 获取等级：{cause}</translation>
    </message>
    <message>
        <source>{file} must be a PEM certificate, with its private key in PEM and without a password.</source>
        <translation>{file} 必须是 PEM 证书，其私钥须为 PEM 格式且不带密码。</translation>
    </message>
    <message>
        <source>{file} shows no whole object on a plain background.</source>
        <translation>{file} 中没有位于纯色背景上的完整物料。</translation>
    </message>
    <message>
        <source>{file} shows several objects, but the model learned from single ones.</source>
        <translation>{file} 中有多件物料，但模型是用单件物料训练的。</translation>
    </message>
    <message numerus="yes">
        <source>{file} shows {n} objects.</source>
        <translation>
            <numerusform>{file} 中有 {n} 件物料。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{folder} adds the objects of {n} photos.</source>
        <translation>
            <numerusform>{folder} 将添加 {n} 张照片中的物料。</numerusform>
        </translation>
    </message>
    <message>
        <source>{folder} has no file {file}.</source>
        <translation>{folder} 中没有文件 {file}。</translation>
    </message>
    <message>
        <source>{id}: “{grade}”, cosine similarity {value}</source>
        <translation>{id}：“{grade}”，余弦相似度 {value}</translation>
    </message>
    <message>
        <source>{label} is missing or is not a number</source>
        <translation>{label} 缺失或不是数字</translation>
    </message>
    <message>
        <source>{model}: measure five to ten standards that span the range of “{attribute}” on the other instrument, and choose the table of their measurements and reference values.</source>
        <translation>{model}：请在另一台仪器上测量 5 至 10 个覆盖“{attribute}”范围的标准样品，然后选择包含其测量值和参考值的表格。</translation>
    </message>
    <message numerus="yes">
        <source>{name} ({n} channels)</source>
        <translation>
            <numerusform>{name}（{n} 个通道）</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{name} ({n} dimensions)</source>
        <translation>
            <numerusform>{name}（{n} 维）</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} could not be downloaded from Hugging Face ({cause}). Check the network, or take the backbone from a folder.</source>
        <translation>无法从 Hugging Face 下载 {name}（{cause}）。请检查网络，或从文件夹获取骨干网络。</translation>
    </message>
    <message>
        <source>{name} does not respond to the references at {count} of its points. Check the lamp, or narrow the range.</source>
        <translation>{name} 有 {count} 个点对标准器无响应。请检查光源或缩小范围。</translation>
    </message>
    <message>
        <source>{name} has another axis than when it was calibrated. Calibrate it again.</source>
        <translation>{name} 的光谱轴与校准时不同。请重新校准。</translation>
    </message>
    <message numerus="yes">
        <source>{n} experts are beyond a control limit: {names}.</source>
        <translation>
            <numerusform>{n} 位专家超出控制限：{names}。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} experts are connected.</source>
        <translation>
            <numerusform>{n} 位专家已连接。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} graded pictures have no embedding yet.</source>
        <translation>
            <numerusform>{n} 张已评级的图片尚无嵌入。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} more experts have findings.</source>
        <translation>
            <numerusform>另有 {n} 位专家被发现问题。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} objects are in view.</source>
        <translation>
            <numerusform>视野中有 {n} 件物料。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} objects had no usable frame from the camera and went to the safe gate.</source>
        <translation>
            <numerusform>{n} 件物料没有可用的相机画面，已送往安全闸门。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} objects that the edge cuts are left out.</source>
        <translation>
            <numerusform>已跳过 {n} 件被画面边缘截断的物料。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} objects; the largest share is “{grade}”, with {share}.</source>
        <translation>
            <numerusform>{n} 件物料；“{grade}”占比最大，为 {share}。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} pictures closely resemble others; such pictures shared a fold.</source>
        <translation>
            <numerusform>{n} 张图片与其他图片高度相似；相似图片已分在同一折。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} pictures have no row in {file}: {names}.</source>
        <translation>
            <numerusform>{n} 张图片在 {file} 中没有对应的行：{names}。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} pictures were left out, as they have no embedding yet.</source>
        <translation>
            <numerusform>{n} 张图片尚无嵌入，已跳过。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} rows of {file} have no picture, and are left out.</source>
        <translation>
            <numerusform>{file} 中有 {n} 行没有对应的图片，已跳过。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples are excluded.</source>
        <translation>
            <numerusform>已排除 {n} 个样品。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples have no picture embedding.</source>
        <translation>
            <numerusform>{n} 个样品没有图片嵌入。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples were excluded by hand, which can flatter the figures.</source>
        <translation>
            <numerusform>已手动排除 {n} 个样品，指标可能因此偏乐观。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples. The Experts tab analyses their intensities.</source>
        <translation>
            <numerusform>{n} 个样品。可在“专家”选项卡中分析其强度。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} spectra are above a 99% limit.</source>
        <translation>
            <numerusform>{n} 条光谱超出 99% 限值。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} values</source>
        <translation>
            <numerusform>{n} 个值</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} would be withheld as new samples.</source>
        <translation>
            <numerusform>若作为新样品，有 {n} 个会被暂扣。</numerusform>
        </translation>
    </message>
    <message>
        <source>{samples} samples, {experts} experts and {attributes} attributes are too many for a descriptive analysis. Narrow the scope.</source>
        <translation>{samples} 个样品、{experts} 位专家和 {attributes} 个属性超出了描述性分析的规模上限。请缩小范围。</translation>
    </message>
    <message>
        <source>{sample} is high in {high}, and low in {low}.</source>
        <translation>{sample} 的 {high} 偏高，{low} 偏低。</translation>
    </message>
    <message>
        <source>{sample} is high in {high}.</source>
        <translation>{sample} 的 {high} 偏高。</translation>
    </message>
    <message>
        <source>{sample} is low in {low}.</source>
        <translation>{sample} 的 {low} 偏低。</translation>
    </message>
    <message>
        <source>{scale} mm a pixel.</source>
        <translation>每像素 {scale} mm。</translation>
    </message>
    <message>
        <source>{share} in each attribute</source>
        <translation>每个属性 {share}</translation>
    </message>
    <message>
        <source>{share} of the answers agree with the reference.</source>
        <translation>{share} 的答案与参考值一致。</translation>
    </message>
    <message>
        <source>{shown} of the {total} samples are shown, spanning their range.</source>
        <translation>显示 {total} 个样品中的 {shown} 个，覆盖其整个取值范围。</translation>
    </message>
    <message>
        <source>{source} covers {source_range}, but {target} covers {target_range}. Spectra of different ranges cannot be aligned.</source>
        <translation>{source} 的范围是 {source_range}，而 {target} 的范围是 {target_range}。范围不同的光谱无法对齐。</translation>
    </message>
    <message>
        <source>{source} has no channel within {gap}, where {target} has {count}. Measure at the same resolution.</source>
        <translation>{source} 在 {gap} 内没有通道，而 {target} 在此有 {count} 个。请以相同的分辨率测量。</translation>
    </message>
    <message>
        <source>{step} (order {order})</source>
        <translation>{step}（{order} 阶）</translation>
    </message>
    <message>
        <source>{step} ({count} channels)</source>
        <translation>{step}（{count} 个通道）</translation>
    </message>
    <message>
        <source>{value} is not a number</source>
        <translation>{value} 不是数字</translation>
    </message>
    <message>
        <source>“{host}” is not one address of this computer. Choose among: {addresses}.</source>
        <translation>“{host}”不是本机的单个地址。可选：{addresses}。</translation>
    </message>
    <message>
        <source>“{name}” has no scores here. Choose another attribute.</source>
        <translation>“{name}”在此没有评分。请选择其他属性。</translation>
    </message>
    <message>
        <source>“{name}” is a category, so it has no ε.</source>
        <translation>“{name}”是类别特征，因此没有 ε。</translation>
    </message>
    <message>
        <source>“{name}” is an intensity, so it has no grades. Choose its best end under Scale.</source>
        <translation>“{name}”是强度属性，因此没有等级。请在“标度”中选择哪一端最好。</translation>
    </message>
    <message>
        <source>“{name}” is an intensity, so it has only a mean or a median.</source>
        <translation>“{name}”是强度属性，因此只有均值或中位数。</translation>
    </message>
    <message>
        <source>“{name}” is an intensity. Its pooled score is learned, and graded with the highest as best.</source>
        <translation>“{name}”是强度属性。将学习其汇总评分，并按越高越好评级。</translation>
    </message>
    <message>
        <source>“{name}” is banned or an identifier, so no model may learn from it.</source>
        <translation>“{name}”已被禁用或是标识符，因此任何模型都不能用它学习。</translation>
    </message>
    <message>
        <source>“{name}” is not an expert of this round.</source>
        <translation>“{name}”不是本轮的专家。</translation>
    </message>
    <message>
        <source>“{round}” is closed. Reopen the round first.</source>
        <translation>“{round}”已结束。请先重开本轮。</translation>
    </message>
    <message>
        <source>“{step}” is not a preprocessing step. Choose from: {choices}.</source>
        <translation>“{step}”不是预处理步骤。可选：{choices}。</translation>
    </message>
    <message>
        <source>“{text}” is not a date of the form YYYY-MM-DD.</source>
        <translation>“{text}”不是 YYYY-MM-DD 格式的日期。</translation>
    </message>
    <message>
        <source>99% limits</source>
        <translation>99% 控制限</translation>
    </message>
    <message>
        <source>A dash: the feature is switched off, constant or categorical.</source>
        <translation>短横线表示该特征已关闭、为常量或为类别型。</translation>
    </message>
    <message>
        <source>A forest whose trees split at random thresholds, which smooths its boundaries.</source>
        <translation>各棵树按随机阈值分裂的森林，决策边界更平滑。</translation>
    </message>
    <message>
        <source>A sample at the middle of a band gets a vote from each of that grade&apos;s samples inside it. Drag sideways or press the arrow keys to change ε; Esc cancels. Click a grade&apos;s name to move its ε alone.</source>
        <translation>位于区间带中央的样品，会从区间带内该等级的每个样品各得一票。左右拖动或按方向键可更改 ε；按 Esc 取消。点击等级名称可单独调整其 ε。</translation>
    </message>
    <message>
        <source>Accuracy is no better than always predicting “{grade}”.</source>
        <translation>准确率并不优于一律预测为“{grade}”。</translation>
    </message>
    <message>
        <source>Add a limit, or drag the cutoff to see what purity costs in yield.</source>
        <translation>添加限值，或拖动截断值，查看提高纯度会损失多少得率。</translation>
    </message>
    <message>
        <source>Add one of: {options}.</source>
        <translation>请添加以下选项之一：{options}。</translation>
    </message>
    <message>
        <source>Add {correction} for each, or {skip} to leave them out.</source>
        <translation>请逐一添加 {correction}，或添加 {skip} 将其跳过。</translation>
    </message>
    <message>
        <source>Add {option} to allow it.</source>
        <translation>如需允许，请添加 {option}。</translation>
    </message>
    <message>
        <source>Agreement statistics, the attribute agreement study and assessor performance.</source>
        <translation>一致性统计量、属性一致性研究和评价员表现。</translation>
    </message>
    <message>
        <source>Agreement with the experts</source>
        <translation>与专家的一致率</translation>
    </message>
    <message>
        <source>All attributes</source>
        <translation>所有属性</translation>
    </message>
    <message>
        <source>All samples, lowest confidence first</source>
        <translation>所有样品，按置信度从低到高</translation>
    </message>
    <message>
        <source>All searches</source>
        <translation>所有搜索</translation>
    </message>
    <message>
        <source>Allow</source>
        <translation>允许</translation>
    </message>
    <message>
        <source>Allow features</source>
        <translation>允许使用特征</translation>
    </message>
    <message>
        <source>Always predicts the majority grade: the baseline that a model must beat.</source>
        <translation>一律预测为样品最多的等级：模型必须超越的基线。</translation>
    </message>
    <message>
        <source>An incoming mix applies only to limits, and none is given.</source>
        <translation>来料构成仅适用于限值，但未指定任何限值。</translation>
    </message>
    <message>
        <source>Applicability domain</source>
        <translation>适用域</translation>
    </message>
    <message>
        <source>Apply the calibration</source>
        <translation>应用校准</translation>
    </message>
    <message>
        <source>As far as these samples show, the model is no better than the baseline of always predicting “{grade}”.</source>
        <translation>就这些样品而言，模型并不优于一律预测为“{grade}”的基线。</translation>
    </message>
    <message>
        <source>Assign the next batch</source>
        <translation>分配下一批</translation>
    </message>
    <message>
        <source>Assigned</source>
        <translation>已分配</translation>
    </message>
    <message>
        <source>At most {share} of {counted} in “{grade}”</source>
        <translation>“{grade}”中至多含 {share} 的{counted}</translation>
    </message>
    <message>
        <source>At the target confidence: {count}.</source>
        <translation>已达目标置信度：{count}。</translation>
    </message>
    <message>
        <source>At this cutoff: {part} yield, {purity} pure, at least {sure}.</source>
        <translation>此截断值下：得率 {part}，纯度 {purity}，至少 {sure}。</translation>
    </message>
    <message>
        <source>Attribute agreement</source>
        <translation>属性一致性</translation>
    </message>
    <message>
        <source>Better grades count as pure here, unlike in the matrix.</source>
        <translation>与矩阵不同，此处更好的等级也计入纯度。</translation>
    </message>
    <message>
        <source>Bold: the recommended size. A “+” adds a feature to the subset in the row above.</source>
        <translation>粗体为推荐大小。“+”表示在上一行的子集中添加一个特征。</translation>
    </message>
    <message>
        <source>By chance: {description}</source>
        <translation>随机水平：{description}</translation>
    </message>
    <message>
        <source>By default, the panel agreement covers this score.</source>
        <translation>此评分默认包含在“小组一致性”中。</translation>
    </message>
    <message>
        <source>Bytes received: {received}. Sent: {sent}. Readings: {readings}. Not parsed: {unreadable}.</source>
        <translation>接收字节数：{received}。发送：{sent}。读数：{readings}。未解析：{unreadable}。</translation>
    </message>
    <message>
        <source>Calibrate a camera</source>
        <translation>校准相机</translation>
    </message>
    <message>
        <source>Cannot be tested on this metric</source>
        <translation>无法按此指标检验</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>变更</translation>
    </message>
    <message>
        <source>Choose the device&apos;s protocol</source>
        <translation>选择设备的协议</translation>
    </message>
    <message>
        <source>Compute ε</source>
        <translation>计算 ε</translation>
    </message>
    <message>
        <source>Computed</source>
        <translation>计算时间</translation>
    </message>
    <message>
        <source>Confidence below</source>
        <translation>置信度低于</translation>
    </message>
    <message>
        <source>Confidence: {share}</source>
        <translation>置信度：{share}</translation>
    </message>
    <message>
        <source>Cross-validated predictions</source>
        <translation>交叉验证预测值</translation>
    </message>
    <message>
        <source>Cross-validated with them, optimistic</source>
        <translation>交叉验证（含您设的值，偏乐观）</translation>
    </message>
    <message>
        <source>Current grade</source>
        <translation>当前等级</translation>
    </message>
    <message>
        <source>Data type</source>
        <translation>数据类型</translation>
    </message>
    <message>
        <source>Decay rate of a potential</source>
        <translation>势函数衰减率</translation>
    </message>
    <message>
        <source>Decided after the deadline, so sent to the safe gate.</source>
        <translation>判定超时，已送往安全闸门。</translation>
    </message>
    <message>
        <source>Diagram</source>
        <translation>流向图</translation>
    </message>
    <message>
        <source>Done here. You still have samples to grade in “{round}”.</source>
        <translation>此处已完成。您在“{round}”中还有样品待评。</translation>
    </message>
    <message>
        <source>Drag the cutoff to find a limit that these data prove.</source>
        <translation>拖动截断值，寻找这些数据能证实的限值。</translation>
    </message>
    <message>
        <source>Drawing the scatter plot</source>
        <translation>正在绘制散点图</translation>
    </message>
    <message>
        <source>Each batch holds only the samples whose consensus is below the target confidence.</source>
        <translation>每批只包含共识置信度低于目标值的样品。</translation>
    </message>
    <message>
        <source>Each cell holds the ranking metric and, in brackets, its rank for the attribute.</source>
        <translation>各单元格为排名指标，括号内为其在该属性上的名次。</translation>
    </message>
    <message>
        <source>Each device&apos;s newest calibration.</source>
        <translation>各设备的最新校准。</translation>
    </message>
    <message>
        <source>Each row is scaled to its own peak. The line under it spans the interquartile range, with a dot at the median. Click a bar to select its samples.</source>
        <translation>各行按自身峰值缩放。下方的线段表示四分位距，圆点为中位数。点击柱条可选中其样品。</translation>
    </message>
    <message>
        <source>Epochs</source>
        <translation>训练轮数</translation>
    </message>
    <message>
        <source>Erode the edge</source>
        <translation>边缘腐蚀</translation>
    </message>
    <message>
        <source>Evenly spaced among the samples of each grade whose consensus is most confident.</source>
        <translation>从各等级共识置信度最高的样品中等间隔选取。</translation>
    </message>
    <message>
        <source>Every expert gets every sample, under a blind code and in a balanced order. Repeats measure the experts&apos; repeatability, and references their accuracy.</source>
        <translation>每位专家按平衡顺序评定所有样品，样品以盲码标识。重复样用于衡量专家的重复性，参考样用于衡量其准确率。</translation>
    </message>
    <message>
        <source>Every sample is predicted correctly.</source>
        <translation>所有样品均预测正确。</translation>
    </message>
    <message>
        <source>Examples by grade</source>
        <translation>各等级示例</translation>
    </message>
    <message>
        <source>Examples by grade; with a run, its worst errors and heat maps.</source>
        <translation>各等级示例；如有运行，还包括其最严重的错分和热力图。</translation>
    </message>
    <message>
        <source>Exceeded</source>
        <translation>超限</translation>
    </message>
    <message>
        <source>Exceeded.</source>
        <translation>已超限。</translation>
    </message>
    <message>
        <source>Fail: a bin holds more nonconforming pieces than its limit allows.</source>
        <translation>不通过：有料箱的不合格品超出限值。</translation>
    </message>
    <message>
        <source>False negatives: the first grade, predicted as the other side.</source>
        <translation>假阴性：属于前一等级，却预测为另一方。</translation>
    </message>
    <message>
        <source>False positives: the other side, predicted as the first grade.</source>
        <translation>假阳性：属于另一方，却预测为前一等级。</translation>
    </message>
    <message>
        <source>False-positive rate, %</source>
        <translation>假阳性率 (%)</translation>
    </message>
    <message>
        <source>Feature selection</source>
        <translation>特征选择</translation>
    </message>
    <message>
        <source>First minus second; blue favours the first</source>
        <translation>前者减后者；蓝色表示前者较优</translation>
    </message>
    <message>
        <source>Folds that ignore this dependence give no higher accuracy.</source>
        <translation>忽略这种相关性的分折并未得到更高的准确率。</translation>
    </message>
    <message>
        <source>Formula</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>Found {count} nonconforming of {size}, but not every grade was fed.</source>
        <translation>{size} 件中发现 {count} 件不合格品，但并非所有等级都已进料。</translation>
    </message>
    <message>
        <source>Found {count} nonconforming of {size}, which is {found} at the mix; at most {bound} with 95% confidence.</source>
        <translation>{size} 件中发现 {count} 件不合格品，按来料构成折算为 {found}；在 95% 置信水平下至多为 {bound}。</translation>
    </message>
    <message>
        <source>From a PCA of the raw spectra. Both axes are logarithmic.</source>
        <translation>基于原始光谱的 PCA。两轴均为对数坐标。</translation>
    </message>
    <message>
        <source>From the final model, which was trained on these samples, so its grade may differ from the one above.</source>
        <translation>来自用这些样品训练的最终模型，因此其预测等级可能与上方不同。</translation>
    </message>
    <message>
        <source>Further parts needed</source>
        <translation>尚需零件数</translation>
    </message>
    <message>
        <source>Grade pictures…</source>
        <translation>为图片评级…</translation>
    </message>
    <message>
        <source>Heat maps</source>
        <translation>热力图</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>How many times purer the accepted samples are than a random sample.</source>
        <translation>被接收样品的纯度是随机抽样的多少倍。</translation>
    </message>
    <message>
        <source>In a pair i / j, grade i is the positive class. A dash marks an undefined value.</source>
        <translation>在等级对 i / j 中，等级 i 为正类。短横线表示无定义。</translation>
    </message>
    <message>
        <source>In training, {right} of {size} samples get their own grade with these ε.</source>
        <translation>使用这些 ε，{size} 个训练样品中有 {right} 个被预测为自身等级。</translation>
    </message>
    <message>
        <source>Inclusion</source>
        <translation>入选情况</translation>
    </message>
    <message>
        <source>Intervals</source>
        <translation>置信区间</translation>
    </message>
    <message>
        <source>Kernel coefficient (γ)</source>
        <translation>核系数 (γ)</translation>
    </message>
    <message>
        <source>Known against predicted</source>
        <translation>已知等级与预测等级</translation>
    </message>
    <message>
        <source>L2 penalty</source>
        <translation>L2 惩罚</translation>
    </message>
    <message>
        <source>L2 penalty on feature weights</source>
        <translation>特征权重的 L2 惩罚</translation>
    </message>
    <message>
        <source>Largest residuals</source>
        <translation>最大残差</translation>
    </message>
    <message>
        <source>Later votes are more lenient.</source>
        <translation>后期投票更宽松。</translation>
    </message>
    <message>
        <source>Leave-one-out accuracy, %</source>
        <translation>留一法准确率 (%)</translation>
    </message>
    <message>
        <source>Limit exceeded</source>
        <translation>超出限值</translation>
    </message>
    <message>
        <source>Limits met</source>
        <translation>符合限值</translation>
    </message>
    <message>
        <source>Linear boundaries that allow for correlated features. Good on spectra.</source>
        <translation>考虑特征相关性的线性边界。适用于光谱。</translation>
    </message>
    <message>
        <source>Linear boundaries: each grade&apos;s score is a weighted sum of the features.</source>
        <translation>线性边界：各等级的得分是特征的加权和。</translation>
    </message>
    <message>
        <source>Locked</source>
        <translation>已锁定</translation>
    </message>
    <message>
        <source>Lower 95% limit</source>
        <translation>95% 下限</translation>
    </message>
    <message>
        <source>Lowest RMSECV</source>
        <translation>最低 RMSECV</translation>
    </message>
    <message>
        <source>Majority grade</source>
        <translation>多数类等级</translation>
    </message>
    <message>
        <source>Maximum depth</source>
        <translation>最大深度</translation>
    </message>
    <message>
        <source>Maximum samples per tree</source>
        <translation>每棵树的最大样品数</translation>
    </message>
    <message>
        <source>Maximum samples stored in the model</source>
        <translation>模型存储的最大样品数</translation>
    </message>
    <message>
        <source>Mean preprocessed spectrum of each grade</source>
        <translation>各等级预处理后的平均光谱</translation>
    </message>
    <message>
        <source>Mean raw spectrum of each grade</source>
        <translation>各等级的平均原始光谱</translation>
    </message>
    <message>
        <source>Means, analysis of variance and assessor performance.</source>
        <translation>均值、方差分析和评价员表现。</translation>
    </message>
    <message>
        <source>Merged. New or corrected votes: {votes}. Withdrawn: {withdrawn}. Notes: {notes}.</source>
        <translation>已合并。新增或更正的投票：{votes}。撤回：{withdrawn}。备注：{notes}。</translation>
    </message>
    <message>
        <source>Met</source>
        <translation>符合</translation>
    </message>
    <message>
        <source>Met: {found} found, at most {bound} with 95% confidence.</source>
        <translation>符合：实测 {found}，在 95% 置信水平下至多为 {bound}。</translation>
    </message>
    <message>
        <source>Metric</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Metrics</source>
        <translation>指标</translation>
    </message>
    <message>
        <source>Metrics of the curves</source>
        <translation>曲线指标</translation>
    </message>
    <message>
        <source>Metrics of the matrix</source>
        <translation>矩阵指标</translation>
    </message>
    <message>
        <source>Minimum confidence</source>
        <translation>最低置信度</translation>
    </message>
    <message>
        <source>Minimum samples per leaf</source>
        <translation>叶节点最小样品数</translation>
    </message>
    <message>
        <source>Misclassifications</source>
        <translation>错分情况</translation>
    </message>
    <message>
        <source>Model validation</source>
        <translation>模型验证</translation>
    </message>
    <message>
        <source>More lenient by {size} grades.</source>
        <translation>偏宽松 {size} 级。</translation>
    </message>
    <message>
        <source>More lenient by {size} points.</source>
        <translation>偏宽松 {size} 分。</translation>
    </message>
    <message>
        <source>Name a classifier other than the baseline.</source>
        <translation>请指定基线以外的分类器。</translation>
    </message>
    <message>
        <source>Name either a stored run or classifiers to cross-validate, not both.</source>
        <translation>请指定已存的运行或要交叉验证的分类器，两者不能同时指定。</translation>
    </message>
    <message>
        <source>Neither clearly stricter nor more lenient.</source>
        <translation>无明显的偏严格或偏宽松。</translation>
    </message>
    <message>
        <source>Newest model, or the comparison&apos;s leader</source>
        <translation>最新模型，或比较中的领先者</translation>
    </message>
    <message>
        <source>No classifier has been trained or compared.</source>
        <translation>尚未训练或比较任何分类器。</translation>
    </message>
    <message>
        <source>No classifier is clearly better than always predicting the majority grade.</source>
        <translation>没有分类器明显优于一律预测为多数类等级。</translation>
    </message>
    <message>
        <source>No expert who is free can add a vote to the samples below the target confidence.</source>
        <translation>没有空闲的专家能为低于目标置信度的样品补充投票。</translation>
    </message>
    <message>
        <source>No graded sample has a picture.</source>
        <translation>已评级的样品均没有图片。</translation>
    </message>
    <message>
        <source>No limit has been set in Matrix.</source>
        <translation>尚未在“矩阵”中设置限值。</translation>
    </message>
    <message>
        <source>No picture is embedded yet: tick “Add the pretrained embedding” again.</source>
        <translation>尚未计算任何图片的嵌入：请重新勾选“添加预训练嵌入”。</translation>
    </message>
    <message>
        <source>No run is stored.</source>
        <translation>没有已存的运行。</translation>
    </message>
    <message>
        <source>No sample in this comparison has the grade or is predicted as it.</source>
        <translation>此对比中没有样品属于或被预测为该等级。</translation>
    </message>
    <message>
        <source>No sample in this comparison is predicted as the grade.</source>
        <translation>此对比中没有样品被预测为该等级。</translation>
    </message>
    <message>
        <source>No sample is misclassified.</source>
        <translation>没有样品被错分。</translation>
    </message>
    <message>
        <source>No sample is or is predicted as {grades}. Pairs with such a grade hold no errors, which raises the pairwise averages.</source>
        <translation>没有样品属于或被预测为 {grades}。含此类等级的等级对没有错误，会抬高成对平均值。</translation>
    </message>
    <message>
        <source>No sample is predicted as “{grade}”.</source>
        <translation>没有样品被预测为“{grade}”。</translation>
    </message>
    <message>
        <source>No search has been run in Features.</source>
        <translation>尚未在“特征”中运行搜索。</translation>
    </message>
    <message>
        <source>Not run in Compare. Selecting it cross-validates a few fast classifiers.</source>
        <translation>尚未在“比较”中运行。选中后将对几个快速分类器进行交叉验证。</translation>
    </message>
    <message>
        <source>Not run in Thresholds. Selecting it runs both stages.</source>
        <translation>尚未在“阈值”中运行。选中后将运行两个阶段。</translation>
    </message>
    <message>
        <source>Not significantly different from the leader</source>
        <translation>与领先者无显著差异</translation>
    </message>
    <message>
        <source>Not significantly different from the leading model</source>
        <translation>与领先模型无显著差异</translation>
    </message>
    <message>
        <source>Nothing is stored from Thresholds. Selecting it computes ε.</source>
        <translation>“阈值”中没有已存的结果。选中后将计算 ε。</translation>
    </message>
    <message>
        <source>Observed frequency, %</source>
        <translation>观测频率 (%)</translation>
    </message>
    <message>
        <source>Of the two grades&apos; samples that are predicted as the first, the share that is correct. A dash: none is predicted as it.</source>
        <translation>这两个等级的样品中，预测为前一等级者的正确比例。短横线表示没有样品被预测为该等级。</translation>
    </message>
    <message>
        <source>Of those predicted as the grade, the share that has it.</source>
        <translation>预测为该等级的样品中，确属该等级的比例。</translation>
    </message>
    <message>
        <source>Of {total} comparisons, the {shown} with the lowest F are shown.</source>
        <translation>共 {total} 项对比，显示 F 最低的 {shown} 项。</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>已关闭</translation>
    </message>
    <message>
        <source>On the dotted line, the probabilities are calibrated.</source>
        <translation>落在虚线上表示概率校准良好。</translation>
    </message>
    <message>
        <source>One hidden layer of units learns curved boundaries between the grades.</source>
        <translation>用单个隐藏层学习等级之间的非线性边界。</translation>
    </message>
    <message>
        <source>One row per sample, with its true and its predicted grade.</source>
        <translation>每行一个样品，含真实等级和预测等级。</translation>
    </message>
    <message numerus="yes">
        <source>Only {n} samples are predicted as “{grade}”.</source>
        <translation>
            <numerusform>只有 {n} 个样品被预测为“{grade}”。</numerusform>
        </translation>
    </message>
    <message>
        <source>Over all pairs of grades, how much of the better or earlier one is kept (micro average). It is no accuracy: predicting good grades freely will raise it.</source>
        <translation>在所有等级对中，较好或靠前等级的召回比例（微平均）。这不是准确率：大量预测为好等级会使其升高。</translation>
    </message>
    <message>
        <source>Over all pairs of grades, how pure the better or earlier one is (micro average). It is no accuracy: predicting good grades rarely will raise it.</source>
        <translation>在所有等级对中，较好或靠前等级的纯度（微平均）。这不是准确率：很少预测为好等级会使其升高。</translation>
    </message>
    <message>
        <source>PC {number}</source>
        <translation>PC {number}</translation>
    </message>
    <message>
        <source>PCA and outliers</source>
        <translation>PCA 与异常样品</translation>
    </message>
    <message>
        <source>Pair i / j</source>
        <translation>等级对 i / j</translation>
    </message>
    <message>
        <source>Pairwise SVMs</source>
        <translation>成对 SVM</translation>
    </message>
    <message>
        <source>Pairwise metrics</source>
        <translation>成对指标</translation>
    </message>
    <message>
        <source>Pairwise networks</source>
        <translation>成对神经网络</translation>
    </message>
    <message>
        <source>Pairwise trees</source>
        <translation>成对决策树</translation>
    </message>
    <message>
        <source>Pareto front</source>
        <translation>帕累托前沿</translation>
    </message>
    <message>
        <source>Parsed as</source>
        <translation>解析结果</translation>
    </message>
    <message>
        <source>Parts decided correctly in every trial. The verdict uses this one.</source>
        <translation>每个试次都判定正确的零件。结论以此为准。</translation>
    </message>
    <message>
        <source>Pass: the bins meet every limit, with 95% confidence.</source>
        <translation>通过：在 95% 置信水平下，各料箱符合所有限值。</translation>
    </message>
    <message>
        <source>Pause the display</source>
        <translation>暂停显示</translation>
    </message>
    <message>
        <source>Picture diagnostics</source>
        <translation>图片诊断</translation>
    </message>
    <message>
        <source>Pixel size</source>
        <translation>像素尺寸</translation>
    </message>
    <message>
        <source>Plan anyway</source>
        <translation>仍然安排</translation>
    </message>
    <message>
        <source>Precision = TP / (TP + FP); Type I error = FP / (FP + TN); Type II error = FN / (TP + FN).</source>
        <translation>精确率 = TP / (TP + FP)；第一类错误率 = FP / (FP + TN)；第二类错误率 = FN / (TP + FN)。</translation>
    </message>
    <message>
        <source>Precision, recall, F, G and the Type I and II errors of each pair of grades.</source>
        <translation>各等级对的精确率、召回率、F、G 以及第一类和第二类错误率。</translation>
    </message>
    <message>
        <source>Predicted grade</source>
        <translation>预测等级</translation>
    </message>
    <message>
        <source>Predicted probability, %</source>
        <translation>预测概率 (%)</translation>
    </message>
    <message>
        <source>Predicted “{grade}”. Yellow supports it.</source>
        <translation>预测为“{grade}”。黄色区域支持此预测。</translation>
    </message>
    <message>
        <source>Predicted: {grade}</source>
        <translation>预测：{grade}</translation>
    </message>
    <message>
        <source>Preprocessing, predictions, residuals, PLS components, coefficients, VIP, T² and Q.</source>
        <translation>预处理、预测值、残差、PLS 成分数、系数、VIP、T² 和 Q。</translation>
    </message>
    <message>
        <source>Probability of the current grade</source>
        <translation>当前等级的概率</translation>
    </message>
    <message>
        <source>Probability of the predicted</source>
        <translation>预测等级的概率</translation>
    </message>
    <message>
        <source>Probably exceeded</source>
        <translation>可能超限</translation>
    </message>
    <message>
        <source>Progress by expert</source>
        <translation>各专家的进度</translation>
    </message>
    <message>
        <source>Raw data</source>
        <translation>原始数据</translation>
    </message>
    <message>
        <source>Raw data: ← received, → sent</source>
        <translation>原始数据：← 接收，→ 发送</translation>
    </message>
    <message>
        <source>Recommended subset</source>
        <translation>推荐子集</translation>
    </message>
    <message>
        <source>Refresh</source>
        <translation>刷新</translation>
    </message>
    <message>
        <source>Remaining</source>
        <translation>待评</translation>
    </message>
    <message>
        <source>Remaining codes</source>
        <translation>待评编码</translation>
    </message>
    <message>
        <source>Residual</source>
        <translation>残差</translation>
    </message>
    <message>
        <source>Residuals: predicted minus reference</source>
        <translation>残差：预测值减参考值</translation>
    </message>
    <message>
        <source>Run {id} predicts another attribute.</source>
        <translation>运行 {id} 预测的是其他属性。</translation>
    </message>
    <message>
        <source>Samples that belong together, such as a lot. They always share a fold.</source>
        <translation>属于同一组的样品，如同一批次。它们始终分在同一折。</translation>
    </message>
    <message>
        <source>Save the report…</source>
        <translation>保存报告…</translation>
    </message>
    <message>
        <source>Scatter plot</source>
        <translation>散点图</translation>
    </message>
    <message>
        <source>Select at least one section.</source>
        <translation>请至少选择一个章节。</translation>
    </message>
    <message>
        <source>Selected in the scatter plot</source>
        <translation>在散点图中选中</translation>
    </message>
    <message>
        <source>Selected spectra</source>
        <translation>所选光谱</translation>
    </message>
    <message>
        <source>Shown in the heat map</source>
        <translation>热力图显示</translation>
    </message>
    <message>
        <source>Smooth boundaries, as far from the samples as can be. Slow on large tables.</source>
        <translation>边界平滑，且与样品的间隔最大。表格较大时速度慢。</translation>
    </message>
    <message>
        <source>Sorted at this cutoff</source>
        <translation>此截断值下的分选结果</translation>
    </message>
    <message>
        <source>Spare bandwidth</source>
        <translation>剩余带宽</translation>
    </message>
    <message>
        <source>Spectral diagnostics</source>
        <translation>光谱诊断</translation>
    </message>
    <message>
        <source>Suggested</source>
        <translation>建议权重</translation>
    </message>
    <message>
        <source>Suggested rating</source>
        <translation>建议权重</translation>
    </message>
    <message>
        <source>Suspected mislabels</source>
        <translation>疑似错标样品</translation>
    </message>
    <message>
        <source>Suspected mislabels from ε cleaning</source>
        <translation>ε 清洗发现的疑似错标样品</translation>
    </message>
    <message>
        <source>Target confidence, %</source>
        <translation>目标置信度 (%)</translation>
    </message>
    <message>
        <source>That is not clearly better than always predicting the majority grade.</source>
        <translation>这并不明显优于一律预测为多数类等级。</translation>
    </message>
    <message>
        <source>The PLC restarted, was stopped or lost this computer&apos;s heartbeat, and switched to the safe gate.</source>
        <translation>PLC 重启、被停止或丢失了本机的心跳，已切换到安全闸门。</translation>
    </message>
    <message>
        <source>The accuracy of always predicting the majority grade.</source>
        <translation>一律预测为多数类等级时的准确率。</translation>
    </message>
    <message>
        <source>The best score of several is biased upwards, so expect a little less on new samples.</source>
        <translation>多个结果中的最高分存在正偏倚，在新样品上的表现预计会略低。</translation>
    </message>
    <message>
        <source>The best value for its cost takes {cost} and gives {right}. Reaching {best} costs {most}.</source>
        <translation>性价比最高的子集成本为 {cost}，准确率为 {right}。达到 {best} 所需成本为 {most}。</translation>
    </message>
    <message>
        <source>The booths of “{round}” report: {cause}</source>
        <translation>“{round}”的评价间报错：{cause}</translation>
    </message>
    <message>
        <source>The calibration of {name} is invalid: a check piece failed on {channel}. A check piece that passes renews it.</source>
        <translation>{name} 的校准无效：核查件在 {channel} 上未通过。核查件通过后即可恢复。</translation>
    </message>
    <message>
        <source>The calibration of {name} is invalid: its check piece failed. Calibrate it again.</source>
        <translation>{name} 的校准无效：核查件未通过。请重新校准。</translation>
    </message>
    <message>
        <source>The challenger meets the limits, and the deployed program does not.</source>
        <translation>候选程序符合限值，而已部署的程序不符合。</translation>
    </message>
    <message>
        <source>The change since you began to drag ε, in points</source>
        <translation>自开始拖动 ε 以来的变化（百分点）</translation>
    </message>
    <message>
        <source>The commonest error is “{true}” predicted as “{given}” ({count}).</source>
        <translation>最常见的错误是将“{true}”预测为“{given}”（{count}）。</translation>
    </message>
    <message>
        <source>The data have changed since this was computed. Its figures are those of the data state {then}, and the project is now at {now}. Run it again to renew them.</source>
        <translation>此次计算后数据已更改。所列指标对应数据状态 {then}，而项目现为 {now}。请重新运行以更新。</translation>
    </message>
    <message>
        <source>The descriptive analysis covers the panel&apos;s scores.</source>
        <translation>小组的评分已包含在“描述性分析”中。</translation>
    </message>
    <message>
        <source>The device has stopped sending. Check its power and its cable.</source>
        <translation>设备已停止发送数据。请检查其电源和线缆。</translation>
    </message>
    <message>
        <source>The device sends no sorter handshake. Check the baud rate and the protocol.</source>
        <translation>设备未发送分选机握手信号。请检查波特率和协议。</translation>
    </message>
    <message>
        <source>The effective n: the number of independent samples in the estimate.</source>
        <translation>有效 n：该估计值所依据的独立样品数。</translation>
    </message>
    <message>
        <source>The features and samples that the two stages removed.</source>
        <translation>两个阶段移除的特征和样品。</translation>
    </message>
    <message>
        <source>The grade whose ε to move</source>
        <translation>要调整 ε 的等级</translation>
    </message>
    <message>
        <source>The heat map shows the {count} experts with the most votes.</source>
        <translation>热力图显示投票最多的 {count} 位专家。</translation>
    </message>
    <message>
        <source>The highest scores count as best. If the lowest are, use {lowest}.</source>
        <translation>默认分数越高越好。如果越低越好，请使用 {lowest}。</translation>
    </message>
    <message>
        <source>The incoming mix voids the limit of {limit} on “{grade}”: about {share} of that bin is now nonconforming. About {incoming} of what comes in counts against the limit, which was proven at {proven}. Train again for this mix.</source>
        <translation>来料构成使“{grade}”的限值 {limit} 失效：该料箱现约含 {share} 的不合格品。来料中约 {incoming} 计入该限值，而证实限值时此比例为 {proven}。请按此来料构成重新训练。</translation>
    </message>
    <message>
        <source>The intervals hold for this lot; another lot may differ more.</source>
        <translation>这些区间仅适用于此批次；其他批次的差异可能更大。</translation>
    </message>
    <message>
        <source>The largest errors come first, then the most confident ones.</source>
        <translation>先按误差从大到小排列，再按置信度从高到低排列。</translation>
    </message>
    <message>
        <source>The leaderboard, beside the experts.</source>
        <translation>排行榜，并与专家对比。</translation>
    </message>
    <message>
        <source>The mean of the comparisons&apos; values, leaving out the undefined.</source>
        <translation>各项对比的均值，不含无定义的值。</translation>
    </message>
    <message>
        <source>The metric is undefined for one of the two.</source>
        <translation>该指标对两者之一无定义。</translation>
    </message>
    <message>
        <source>The project has no pictures.</source>
        <translation>项目中没有图片。</translation>
    </message>
    <message>
        <source>The project has no spectra.</source>
        <translation>项目中没有光谱。</translation>
    </message>
    <message>
        <source>The project stores no run. To report on a classifier, add --model NAME or --kind comparison.</source>
        <translation>项目中没有已存的运行。如需生成分类器的报告，请添加 --model NAME 或 --kind comparison。</translation>
    </message>
    <message>
        <source>The protocol address: 40001 is 0.</source>
        <translation>协议地址：40001 对应 0。</translation>
    </message>
    <message>
        <source>The ranking metric with the 95% margin of its paired test. A bar that reaches the leader cannot be told apart from it. A hollow dot is the leading model on that expert&apos;s samples.</source>
        <translation>排名指标及其配对检验的 95% 误差范围。误差条触及领先者，即表示与其无显著差异。空心点是领先模型在该专家所评样品上的表现。</translation>
    </message>
    <message>
        <source>The report could not be rendered: {reason}</source>
        <translation>无法渲染报告：{reason}</translation>
    </message>
    <message>
        <source>The run whose matrix, limits and diagnostics are reported</source>
        <translation>要报告其矩阵、限值和诊断结果的运行</translation>
    </message>
    <message>
        <source>The run&apos;s confusion matrix and overall metrics.</source>
        <translation>该运行的混淆矩阵和总体指标。</translation>
    </message>
    <message>
        <source>The same metric if the predictions were shuffled among the samples.</source>
        <translation>将预测结果在样品间随机置换后，该指标的值。</translation>
    </message>
    <message>
        <source>The sample size of the estimate.</source>
        <translation>该估计值的样本量。</translation>
    </message>
    <message>
        <source>The scores are intensities. If one end is best, use {highest} or {lowest}.</source>
        <translation>这些分数表示强度。如果某一端为最好，请使用 {highest} 或 {lowest}。</translation>
    </message>
    <message>
        <source>The serial link is nearly saturated. Slow the feed, or raise the baud rate.</source>
        <translation>串行链路接近饱和。请降低进料速度或提高波特率。</translation>
    </message>
    <message>
        <source>The share of all samples whose predicted grade is too good.</source>
        <translation>预测等级偏高的样品占全部样品的比例。</translation>
    </message>
    <message>
        <source>The share of all samples whose predicted grade is too poor.</source>
        <translation>预测等级偏低的样品占全部样品的比例。</translation>
    </message>
    <message>
        <source>The share of decisions that are correct.</source>
        <translation>正确判定占全部判定的比例。</translation>
    </message>
    <message>
        <source>The share of samples that are predicted correctly.</source>
        <translation>预测正确的样品所占比例。</translation>
    </message>
    <message>
        <source>The share of this grade&apos;s samples that are predicted correctly.</source>
        <translation>此等级的样品中预测正确的比例。</translation>
    </message>
    <message>
        <source>The sorter gave two objects one id, so a decision could reach the wrong object.</source>
        <translation>分选机为两件物料分配了同一编号，判定可能作用于错误的物料。</translation>
    </message>
    <message>
        <source>The sorter has stopped sending. Check its power and its cable.</source>
        <translation>分选机已停止发送数据。请检查其电源和线缆。</translation>
    </message>
    <message>
        <source>The sorter is not connected, or has not sent its handshake yet.</source>
        <translation>分选机未连接，或尚未发送握手信号。</translation>
    </message>
    <message>
        <source>The sorter lost this computer&apos;s heartbeat, or was stopped, and switched to the safe gate.</source>
        <translation>分选机丢失了本机的心跳或被停止，已切换到安全闸门。</translation>
    </message>
    <message>
        <source>The sorting process died. The sorter switches to the safe gate by itself.</source>
        <translation>分选进程意外终止。分选机会自动切换到安全闸门。</translation>
    </message>
    <message>
        <source>The sorting process hung. The sorter switches to the safe gate by itself.</source>
        <translation>分选进程无响应。分选机会自动切换到安全闸门。</translation>
    </message>
    <message>
        <source>The spread is the interquartile range of a typical grade. Click a feature in the chart to tune it, or type in the table.</source>
        <translation>离散程度指典型等级的四分位距。点击图中的特征进行调优，或在表中输入。</translation>
    </message>
    <message>
        <source>The target confidence must be between 0 and 1.</source>
        <translation>目标置信度必须介于 0 和 1 之间。</translation>
    </message>
    <message>
        <source>The ten newest sorted lots.</source>
        <translation>最近分选的十个批次。</translation>
    </message>
    <message>
        <source>The unused share of {baud} baud. Native USB is not limited by the baud rate.</source>
        <translation>{baud} 波特中未使用的比例。原生 USB 不受波特率限制。</translation>
    </message>
    <message>
        <source>The ε settings have changed since these stages were run. Open “Two stages” to renew them.</source>
        <translation>运行这两个阶段后，ε 设置已更改。请打开“两阶段”以更新。</translation>
    </message>
    <message>
        <source>Their measurements indicate another grade. They stay in the project.</source>
        <translation>这些样品的测量值指向其他等级。它们仍保留在项目中。</translation>
    </message>
    <message>
        <source>There are several objects under the camera. Leave only one.</source>
        <translation>相机下有多件物料。请只保留一件。</translation>
    </message>
    <message>
        <source>These experts have no valid qualification:</source>
        <translation>以下专家没有有效资格：</translation>
    </message>
    <message>
        <source>This comparison was made for the report, and is not stored in the project.</source>
        <translation>此次比较专为本报告进行，未保存到项目中。</translation>
    </message>
    <message>
        <source>This many more parts, all judged correctly, would bring the 95% bounds within the guide values.</source>
        <translation>再增加这么多零件且全部判定正确，95% 置信限即可落在指导值以内。</translation>
    </message>
    <message>
        <source>This metric is undefined for every comparison.</source>
        <translation>此指标在所有对比中均无定义。</translation>
    </message>
    <message>
        <source>This needs samples with measurements and grades.</source>
        <translation>需要有测量值和等级的样品。</translation>
    </message>
    <message>
        <source>This needs votes of two experts, or repeated votes, or votes and a reference.</source>
        <translation>需要两位专家的投票、重复投票，或投票加参考值。</translation>
    </message>
    <message>
        <source>This round is complete.</source>
        <translation>本轮已完成。</translation>
    </message>
    <message>
        <source>This search found nothing clearly better than guessing: {right} right, against {guess} for always predicting the majority grade.</source>
        <translation>此搜索未找到明显优于猜测的结果：准确率为 {right}，而一律预测为多数类等级时为 {guess}。</translation>
    </message>
    <message>
        <source>Ties come first, then the lowest confidence. Select several rows to regrade them.</source>
        <translation>平票在前，其余按置信度从低到高排列。可选择多行进行复评。</translation>
    </message>
    <message>
        <source>To keep such a column as a feature, name it with {option}.</source>
        <translation>如需将此类列保留为特征，请用 {option} 指定。</translation>
    </message>
    <message>
        <source>To keep such values, name their column with {option}.</source>
        <translation>如需保留此类值，请用 {option} 指定其所在列。</translation>
    </message>
    <message>
        <source>Too few pieces: no limit is exceeded, but not all are proven.</source>
        <translation>件数过少：未超出任何限值，但并非所有限值都已证实。</translation>
    </message>
    <message numerus="yes">
        <source>Took {n} cells as missing: in {columns}, {codes} is a missing-value code, far from all other values.</source>
        <translation>
            <numerusform>已将 {n} 个单元格视为缺失：在 {columns} 中，{codes} 是缺失值代码，与其他所有值相差很大。</numerusform>
        </translation>
    </message>
    <message>
        <source>Trained with size {size}</source>
        <translation>已训练的子集（大小 {size}）</translation>
    </message>
    <message>
        <source>Training accuracy</source>
        <translation>训练准确率</translation>
    </message>
    <message>
        <source>Training accuracy (optimistic)</source>
        <translation>训练准确率（偏乐观）</translation>
    </message>
    <message>
        <source>Training accuracy (reliability) is measured on the classifier&apos;s own training samples, so it is optimistic. It is highest at size {size}.</source>
        <translation>训练准确率（可靠度）在分类器自身的训练样品上测得，因此偏乐观。大小为 {size} 时最高。</translation>
    </message>
    <message>
        <source>True negatives: the other side, predicted as such.</source>
        <translation>真阴性：属于另一方，且预测为另一方。</translation>
    </message>
    <message>
        <source>True positives: the first grade, predicted as such.</source>
        <translation>真阳性：属于前一等级，且预测为该等级。</translation>
    </message>
    <message>
        <source>True-positive rate, %</source>
        <translation>真阳性率 (%)</translation>
    </message>
    <message>
        <source>True: {grade}</source>
        <translation>真实：{grade}</translation>
    </message>
    <message>
        <source>Tuned</source>
        <translation>已调优</translation>
    </message>
    <message>
        <source>Two stages of ε-voting</source>
        <translation>ε 投票的两个阶段</translation>
    </message>
    <message>
        <source>Type I error</source>
        <translation>第一类错误</translation>
    </message>
    <message>
        <source>Type I error, or false-positive rate: FP / (FP + TN)</source>
        <translation>第一类错误率，即假阳性率：FP / (FP + TN)</translation>
    </message>
    <message>
        <source>Type II error</source>
        <translation>第二类错误</translation>
    </message>
    <message>
        <source>Type II error, or false-negative rate: FN / (TP + FN)</source>
        <translation>第二类错误率，即假阴性率：FN / (TP + FN)</translation>
    </message>
    <message>
        <source>Type a column name before “{condition}”.</source>
        <translation>请在“{condition}”前输入列名。</translation>
    </message>
    <message>
        <source>Type a number after “{condition}”.</source>
        <translation>请在“{condition}”后输入数字。</translation>
    </message>
    <message>
        <source>Upper 95% limit</source>
        <translation>95% 上限</translation>
    </message>
    <message>
        <source>Use the suggested ratings</source>
        <translation>采用建议权重</translation>
    </message>
    <message>
        <source>Use {option}.</source>
        <translation>请使用 {option}。</translation>
    </message>
    <message>
        <source>Variable importance in projection</source>
        <translation>变量投影重要性</translation>
    </message>
    <message>
        <source>Version {version} is invalid: a check piece failed on {date}. Nothing is captured or sorted until one passes.</source>
        <translation>版本 {version} 无效：核查件于 {date} 未通过。核查通过前无法采集或分选。</translation>
    </message>
    <message>
        <source>Version {version} is superseded. The newest is version {newest}.</source>
        <translation>版本 {version} 已被取代。最新为版本 {newest}。</translation>
    </message>
    <message>
        <source>Version {version} is valid until {date}.</source>
        <translation>版本 {version} 有效期至 {date}。</translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <translation>纵轴</translation>
    </message>
    <message>
        <source>Whether the run meets your limits, and at what yield.</source>
        <translation>该运行是否符合您的限值，以及相应的得率。</translation>
    </message>
    <message>
        <source>Withdraw a vote</source>
        <translation>撤回投票</translation>
    </message>
    <message>
        <source>Withhold for manual grading</source>
        <translation>暂扣待人工评级</translation>
    </message>
    <message>
        <source>Worst errors</source>
        <translation>最严重的错分</translation>
    </message>
    <message>
        <source>Your subset searches, with the accuracy of each size.</source>
        <translation>您的子集搜索，以及各子集大小的准确率。</translation>
    </message>
    <message>
        <source>it holds the time of acquisition</source>
        <translation>它的内容是采集时间</translation>
    </message>
    <message>
        <source>no calibration of the sorter&apos;s sensors</source>
        <translation>分选机传感器未校准</translation>
    </message>
    <message>
        <source>{column} is a note, not a feature, as it leaks the grade: {how}.</source>
        <translation>{column} 作为备注而非特征，因为它会泄漏等级信息：{how}。</translation>
    </message>
    <message>
        <source>{count} votes conflict with another by the same expert, who is asked again.</source>
        <translation>{count} 票与同一专家的其他投票冲突，将请该专家重新评定。</translation>
    </message>
    <message>
        <source>{file} is blank: it has one colour and no object.</source>
        <translation>{file} 是空白图片：只有一种颜色，没有物料。</translation>
    </message>
    <message>
        <source>{file} is too small: it needs {side} pixels on each side.</source>
        <translation>{file} 太小：每边至少需要 {side} 像素。</translation>
    </message>
    <message>
        <source>{limit}: this classifier cannot meet that, and no number of further samples is likely to prove it. Loosen the limit, or try another classifier or better features.</source>
        <translation>{limit}：此分类器无法满足，再增加多少样品也难以证实。请放宽限值，或尝试其他分类器或更好的特征。</translation>
    </message>
    <message>
        <source>{name} falls below the panel; the suggested rating is {rating}.</source>
        <translation>{name} 低于小组水平；建议权重为 {rating}。</translation>
    </message>
    <message>
        <source>{name} stands above the panel; the suggested rating is {rating}.</source>
        <translation>{name} 高于小组水平；建议权重为 {rating}。</translation>
    </message>
    <message numerus="yes">
        <source>{n} graded objects were still on the belt, and went to the safe gate.</source>
        <translation>
            <numerusform>{n} 件已评级的物料仍在输送带上，已送往安全闸门。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} more are in the Inclusion view.</source>
        <translation>
            <numerusform>“入选情况”视图中还有 {n} 个。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} more servings were assigned.</source>
        <translation>
            <numerusform>已再分配 {n} 份呈样。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples are below the target confidence.</source>
        <translation>
            <numerusform>{n} 个样品低于目标置信度。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} samples with a reference but no consensus were left out. To use them, learn the reference.</source>
        <translation>
            <numerusform>已跳过 {n} 个有参考值但无共识的样品。如需使用，请选择“学习参考值”。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} sections are selected.</source>
        <translation>
            <numerusform>已选择 {n} 个章节。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} servings remain, for: {names}</source>
        <translation>
            <numerusform>还有 {n} 份呈样待评，涉及：{names}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{n} servings remain.</source>
        <translation>
            <numerusform>还有 {n} 份呈样待评。</numerusform>
        </translation>
    </message>
    <message>
        <source>{shown} of {total} features are shown: edited ones first, then by weight.</source>
        <translation>共 {total} 个特征，显示 {shown} 个：优先选取编辑过的，其余按权重选取。</translation>
    </message>
    <message>
        <source>{value}; 95% interval {interval}; effective n = {size}</source>
        <translation>{value}；95% 区间 {interval}；有效 n = {size}</translation>
    </message>
    <message>
        <source>ε / interquartile range</source>
        <translation>ε / 四分位距</translation>
    </message>
    <message>
        <source>ε by feature and grade, as you left it in Thresholds.</source>
        <translation>各特征和等级的 ε，即“阈值”中的当前设置。</translation>
    </message>
    <message>
        <source>ε thresholds</source>
        <translation>ε 阈值</translation>
    </message>
    <message>
        <source>“Arm and sort” moves the gates; a dry run only grades. A test lot of known grades shows whether the bins meet your limits.</source>
        <translation>“启用闸门并分选”会驱动闸门；试运行只评级。用已知等级的测试批次可检验料箱是否符合您的限值。</translation>
    </message>
    <message>
        <source>“{feature}” contributes most to “{grade}”.</source>
        <translation>“{feature}”对“{grade}”的贡献最大。</translation>
    </message>
    <message>
        <source>“{grade}” is 100% pure (n = {size}).</source>
        <translation>“{grade}”的纯度为 100% (n = {size})。</translation>
    </message>
    <message>
        <source>“{grade}” is {purity} pure (n = {size}); its errors come from several grades.</source>
        <translation>“{grade}”的纯度为 {purity} (n = {size})；错分样品来自多个等级。</translation>
    </message>
    <message>
        <source>“{grade}” is {purity} pure (n = {size}); most errors come from “{source}”.</source>
        <translation>“{grade}”的纯度为 {purity} (n = {size})；错分样品大多来自“{source}”。</translation>
    </message>
    <message>
        <source>“{model}” did not learn from a spectrum.</source>
        <translation>“{model}”未使用光谱训练。</translation>
    </message>
    <message>
        <source>“{model}” has a leave-one-out accuracy of {accuracy}, which is optimistic: ε was chosen on these samples.</source>
        <translation>“{model}”的留一法准确率为 {accuracy}，此值偏乐观：ε 是在这些样品上选定的。</translation>
    </message>
    <message>
        <source>“{model}” has an accuracy of {accuracy} against the consensus.</source>
        <translation>以共识为基准，“{model}”的准确率为 {accuracy}。</translation>
    </message>
    <message>
        <source>“{model}” has an accuracy of {accuracy} against the reference.</source>
        <translation>以参考值为基准，“{model}”的准确率为 {accuracy}。</translation>
    </message>
    <message>
        <source>“{model}” is better than always predicting the majority grade.</source>
        <translation>“{model}”优于一律预测为多数类等级。</translation>
    </message>
    <message>
        <source>“{model}” misclassifies {count} of {total} pictures.</source>
        <translation>“{model}”在 {total} 张图片中错分了 {count} 张。</translation>
    </message>
    <message>
        <source>“{true}” predicted as “{given}”</source>
        <translation>“{true}”被预测为“{given}”</translation>
    </message>
</context>
</TS>
